// The exact odds of the middle row, by trying every combination of stops.
#pragma once

#include "games/slots/rules/paytable.hpp"

#include <cstdint>

namespace fourcade::slots {

struct Outcome {
    Line line;
    /// For each credit bet.
    int pays = 0;
    /// How many combinations of stops show this line.
    int ways = 0;
};

struct Odds {
    int combinations = 0;
    /// The combinations that pay.
    int hits = 0;
    /// What one credit bet on every combination brings back.
    std::int64_t returned = 0;
    /// Every paying line, once.
    std::vector<Outcome> outcomes;
    /// How often each row of the paytable is won over all combinations.
    std::vector<int> prize_ways;
    /// The combinations that win each. It is fewer only for a prize that one line can win twice.
    std::vector<int> prize_hits;
};

Odds odds_of(const Strips& strips, const Paytable& paytable);

/// What `fourcade slots odds` prints, with and without --json.
Json odds_json(const Strips& strips, const Paytable& paytable);
std::string odds_text(const Strips& strips, const Paytable& paytable);

} // namespace fourcade::slots
