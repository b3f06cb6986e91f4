#include "games/slots/rules/run_feats.hpp"

namespace fourcade::slots {

namespace {

/// A spin that only keeps pace with the quota earns no cheer.
constexpr int small_cheer_percent = 15;
constexpr int big_cheer_percent = 50;

void add_victory(const Situation& after, RunFeats& feats) {
    feats.counts.emplace_back("runs-won");
    feats.records.emplace_back("best-tier", after.tier + 1);
    if (const std::string way = way_of(after); !way.empty()) {
        feats.records.emplace_back(way_stat(way), 1);
    }
}

} // namespace

Cheer cheer_for(Credits win, Credits quota) {
    if (win >= quota) {
        return Cheer::jackpot;
    }
    const Credits percent = 100 * win / quota;
    if (percent >= big_cheer_percent) {
        return Cheer::big;
    }
    return percent >= small_cheer_percent ? Cheer::small : Cheer::none;
}

std::set<std::string> ways_in(const RunTables& tables) {
    std::set<std::string> ways;
    for (const Charm& charm : tables.charms) {
        ways.insert(charm.way);
    }
    ways.erase("");
    return ways;
}

std::string way_stat(const std::string& way) {
    return "way." + way;
}

RunFeats feats_of(const Situation& before, const Payout& payout, const Situation& after) {
    RunFeats feats{.records = {{"best-round", after.rounds_won}, {"best-run-win", payout.total()}}};
    if (before.spins_made == 1) {
        feats.counts.emplace_back("runs");
    }
    if (payout.total() > 0) {
        feats.records.emplace_back("best-mult", payout.mult);
    }
    const auto is_full = [](const Match& match) { return match.length == reel_count; };
    if (before.nudged > 0 && std::any_of(payout.matches.begin(), payout.matches.end(), is_full)) {
        feats.counts.emplace_back("nudged-fours");
    }
    if (payout.total() >= terms_of(before).quota) {
        feats.counts.emplace_back("one-spin-quotas");
    }
    if (after.rounds_won > before.rounds_won && before.spins == 0) {
        feats.counts.emplace_back("last-spin-quotas");
    }
    if (after.has_won() && !before.has_won()) {
        add_victory(after, feats);
    }
    return feats;
}

} // namespace fourcade::slots
