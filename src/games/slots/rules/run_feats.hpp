// What a collected spin is worth beyond its credits: how much there is to celebrate, and the statistics that
// earn goals.
#pragma once

#include "games/slots/rules/classic.hpp"
#include "games/slots/rules/run_payout.hpp"

#include <set>

namespace fourcade::slots {

/// It goes by the share of the quota alone.
Cheer cheer_for(Credits win, Credits quota);

struct RunFeats {
    /// Each goes up by one.
    std::vector<std::string> counts;
    /// Each is raised to its number.
    std::vector<std::pair<std::string, std::int64_t>> records;
};

std::set<std::string> ways_in(const RunTables& tables);
/// The statistic that is 1 once a run has been won in this way.
std::string way_stat(const std::string& way);
/// The situations are those on either side of `collect`.
RunFeats feats_of(const Situation& before, const Payout& payout, const Situation& after);

} // namespace fourcade::slots
