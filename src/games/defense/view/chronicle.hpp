// One profile's way through the campaign, kept among its statistics (docs/defense.md lists their names).
// It holds nothing itself, so any number of screens can have one.
#pragma once

#include "games/defense/rules/campaign.hpp"

namespace fourcade {
struct Arcade;
class Store;
} // namespace fourcade

namespace fourcade::defense {

class Chronicle {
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

    /// Small numbers that the screens remember, such as the last hero chosen. Zero until they are set.
    int recall(std::string_view name) const;
    void remember(std::string_view name, int value);
    /// Remembers a value if it is higher, and returns by how much.
    int advance(std::string_view name, int value);

private:
    Store& store_;
    Campaign campaign_;
};

} // namespace fourcade::defense
