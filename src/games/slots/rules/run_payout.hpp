// What the reels pay in a run: credits, times a multiplier. It is counted in steps, which the view plays
// back: the lines, each symbol's own effects, the twist, the charms in order, and last all that multiplies.
#pragma once

#include "games/slots/rules/run_matches.hpp"

namespace fourcade::slots {

struct PayStep {
    enum class Source : std::uint8_t { line, symbol, twist, charm };

    Source source = Source::line;
    /// The line, the symbol's cell, the twist's row or the charm's place.
    int index = 0;
    /// What earned it.
    Cells cells;
    Gain gain = Gain::credits;
    Credits amount = 0;
    /// The two meters after this step.
    Credits credits = 0;
    Credits mult = 1;
};

struct Payout {
    Matches matches;
    /// It may be below zero.
    Credits credits = 0;
    Credits mult = 1;
    int holds = 0;
    int nudges = 0;
    int tokens = 0;
    /// Each charm's, afterwards.
    std::array<int, max_charms> growth{};

    Credits total() const { return capped_product(std::max<Credits>(credits, 0), mult); }
};

/// How the reels came to rest, and what is then left.
struct Landing {
    Stops stops{};
    int held = 0;
    int nudged = 0;
    int holds_left = 0;
    int nudges_left = 0;
    bool last_spin = false;
};

/// Of reels that have landed. Before a spin it is the spin's, with the holds chosen so far, but for its
/// stops.
Landing landing_of(const Situation& now);

/// Made once for a situation, and then asked about any number of landings.
class Reckoner {
public:
    /// The situation must outlive it, unchanged.
    explicit Reckoner(const Situation& now);

    Payout reckon(const Landing& landing, std::vector<PayStep>* steps = nullptr) const;

private:
    class Tally;

    const Situation& now_;
    Terms terms_;
    Matcher matcher_;
};

} // namespace fourcade::slots
