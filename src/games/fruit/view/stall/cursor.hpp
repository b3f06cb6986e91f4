#pragma once

#include "anim/timeline.hpp"

#include <optional>

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The frame that glides to whichever cell the player aims at.
class Cursor {
public:
    Cursor(Timeline& timeline, std::string sprite);

    /// The middle of a cell, or nothing to fade away. It may be called at every step.
    void aim(std::optional<Point> at);
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId frame_;
    std::optional<Point> aim_;
};

} // namespace fourcade::fruit
