#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/rules/events.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The banner between two stages. It cues Moment::points_arrived and lets the signs count them, then comes
/// down and cues Moment::banner_shown, and Moment::stage_begins when its time is up.
class Celebration {
public:
    /// From `begin` until the banner sets off.
    static constexpr int banner_delay_ms = 620;

    explicit Celebration(Timeline& timeline);

    void begin(const StageCleared& cleared, Points next_target);
    /// Sends the banner away, early or on time.
    void end();
    /// The stage that is being celebrated.
    const StageCleared* cleared() const { return under_way_ ? &cleared_ : nullptr; }

    bool banner_in_sight() const;
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId banner_;
    StageCleared cleared_;
    Points next_target_ = 0;
    bool under_way_ = false;
};

} // namespace fourcade::fruit
