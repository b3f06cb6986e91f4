// A run of Lucky Four: rounds with a quota to reach in so many spins, and a shop between them. Each command
// resolves at once; the view only shows it afterwards.
#pragma once

#include "core/random.hpp"
#include "games/slots/rules/run_commands.hpp"
#include "games/slots/rules/run_payout.hpp"

namespace fourcade::slots {

/// Seeds have at most this many digits, so that they are easy to pass on.
inline constexpr int run_seed_digits = 9;

struct Run {
    Situation now;
    std::uint64_t seed = 0;
    /// Each round deals these two afresh from `rounds`, so that players of one seed meet the same twists and
    /// start each round and each shop with the same luck, whatever they did before.
    Random rounds = Random();
    Random reels = Random();
    Random shelves = Random();
};

/// What collecting did. When a round was won or lost by it, the run's phase says so.
struct Collected {
    Payout payout;
    std::vector<PayStep> steps;
};

/// A longer seed is cut to its last digits.
Run start_run(SharedTables tables, int tier, std::uint64_t seed);

/// False, and no change, if it is refused. Only `collect` fills `collected`.
bool apply(Run& run, const Command& command, Collected* collected = nullptr);

} // namespace fourcade::slots
