#pragma once

#include "games/fruit/rules/events.hpp"
#include "games/fruit/view/signs/banner.hpp"

#include <optional>

namespace fourcade::fruit {

/// The banner between two stages. It cues Moment::points_arrived and lets the signs count them, then comes
/// down and cues Moment::banner_shown, and Moment::stage_begins when its time is up.
class Celebration {
public:
    /// From `begin` until the banner sets off.
    static constexpr int banner_delay_ms = 620;

    explicit Celebration(Timeline& timeline);

    void begin(const StageCleared& cleared, Banner::Notice notice);
    /// Sends the banner away, early or on time.
    void end();
    /// The stage that is being celebrated.
    const StageCleared* cleared() const { return cleared_ ? &*cleared_ : nullptr; }

    bool banner_in_sight() const { return banner_.in_sight(); }
    void draw(Painter& painter) const { banner_.draw(painter); }

private:
    Timeline& timeline_;
    Banner banner_;
    ActorId schedule_;
    std::optional<StageCleared> cleared_;
};

} // namespace fourcade::fruit
