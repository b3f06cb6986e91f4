// The exact odds of a run's next spin, before any nudge, by reckoning every way in which the reels can land.
#pragma once

#include "games/slots/rules/run_situation.hpp"

namespace fourcade::slots {

struct SymbolOdds {
    SymbolId symbol = 0;
    /// On each strip.
    std::array<int, reel_count> copies{};
    /// By length: the landings in which some line has a win of just that length that pays as this symbol.
    std::array<int, reel_count + 1> ways{};
};

struct RunOdds {
    /// All equally likely. A held reel has one stop.
    int landings = 0;
    /// The landings that pay any credits, and those that pay all that is `needed`.
    int hits = 0;
    int quota_ways = 0;
    Credits best = 0;
    /// The mean pay is `mean + mean_rest / landings`, since the sum of all pays could overflow.
    Credits mean = 0;
    int mean_rest = 0;
    /// Those on the strips, in the tables' order.
    std::vector<SymbolOdds> symbols;

    /// What the quota still lacks, and the spins left to win it in. With no spins, no landing meets it.
    Credits needed = 0;
    int spins = 0;
};

/// In the shop it is the first spin of the round to come. Reels that have landed are left out of account:
/// neither their stops, nor their holds, nor what they are about to pay.
RunOdds odds_of(const Situation& now);

} // namespace fourcade::slots
