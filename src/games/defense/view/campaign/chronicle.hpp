// One profile's way through the campaign, kept among its statistics (docs/defense.md lists their names).
// It holds nothing itself, so any number of screens can have one.
#pragma once

#include "games/defense/rules/campaign.hpp"
#include "shell/progress_notes.hpp"

namespace fourcade {
struct Arcade;
} // namespace fourcade

namespace fourcade::defense {

/// The screens keep their own small numbers in it too, such as the last hero chosen.
class Chronicle : public ProgressNotes {
public:
    /// Throws Error if the campaign's tables cannot be used.
    explicit Chronicle(Arcade& arcade);

    const Campaign& campaign() const { return campaign_; }
    /// Upgrades that the stars no longer cover, since a mod changed their costs, are given back.
    Progress progress() const;
    int stars_earned() const { return campaign_.stars_earned(progress()); }
    /// Those that are left, or none if they buy nothing.
    int stars_to_spend() const;
    int stars(const std::string& level, Difficulty difficulty) const;
    bool is_open(const std::string& level, bool endless) const;
    bool has_met(std::string_view enemy) const;

    void note_win(const std::string& level, Difficulty difficulty, int stars, bool challenge);
    void keep_ranks(const UpgradeRanks& ranks);
    /// True the first time.
    bool meet(std::string_view enemy);

private:
    Campaign campaign_;
};

} // namespace fourcade::defense
