// A tier as it hangs in the lobby: its badge, its terms, and the profile's record there or what opens it.
#pragma once

#include "core/geometry.hpp"
#include "games/slots/view/run/run_words.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

inline constexpr Size tier_banner_size{102, 224};

struct TierBanner {
    Wording words;
    /// The name of the tier that is still to be won; empty if this one is open.
    std::string opened_by;
    int rounds = 0;
    int rounds_won = 0;
    std::optional<Credits> best;
    bool in_progress = false;

    bool is_open() const { return opened_by.empty(); }
};

void draw_tier_banner(Painter& painter, const TierBanner& banner, Rect rect, bool chosen, std::int64_t age);

} // namespace fourcade::slots
