// How far a profile has come in each tier of the run. Winning one opens the next.
#pragma once

#include "games/slots/rules/run_tables.hpp"
#include "shell/progress_notes.hpp"

namespace fourcade::slots {

class TierProgress {
public:
    /// Both must outlive it.
    TierProgress(Store& store, const RunTables& tables) : notes_(store, "slots.tier."), tables_(tables) {}

    /// The most in one run.
    int rounds_won(int tier) const { return notes_.recall(tables_.tiers[tier].id); }
    bool is_won(int tier) const { return rounds_won(tier) >= tables_.rounds(); }
    bool is_open(int tier) const { return tier == 0 || is_won(tier - 1); }
    int highest_open() const;

    /// Remembers the rounds if they are a record.
    void advance(int tier, int rounds) { notes_.advance(tables_.tiers[tier].id, rounds); }

private:
    int tier_count() const { return static_cast<int>(tables_.tiers.size()); }

    ProgressNotes notes_;
    const RunTables& tables_;
};

} // namespace fourcade::slots
