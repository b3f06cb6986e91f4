#pragma once

#include "anim/timeline.hpp"
#include "content/strings.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// A board that comes down over the stall, which darkens behind it.
class Banner {
public:
    struct Notice {
        LiveText heading;
        LiveText line;
        /// With a garland and lamps.
        bool festive = true;
    };

    static constexpr int descent_ms = 300;

    explicit Banner(Timeline& timeline);

    void lower(Notice notice, int delay_ms = 0);
    /// Down, and up again after `ms`.
    void show_for(Notice notice, int ms);
    void raise();

    bool in_sight() const;
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId board_;
    Notice notice_;
};

} // namespace fourcade::fruit
