// The campaign around the battles: its levels in order, the stars they pay, and the upgrades that stars buy.
// It is read from rules/defense/campaign.json and upgrades.json. Progress is a plain value, kept elsewhere.
#pragma once

#include "content/asset_stack.hpp"

#include <array>
#include <map>

namespace fourcade::defense {

enum class Difficulty { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};
/// For lives kept. A level's challenge pays one more.
inline constexpr int most_stars = 3;

struct CampaignLevel {
    std::string id;
    std::string region;
    /// Whether its map is also played in the endless mode.
    bool endless = false;
    /// A mod's map that campaign.json does not list. It follows the rest, and is open at once.
    bool added = false;
};

/// One step along a track.
struct StarUpgrade {
    /// `haste` shortens the wait for a shot, a fallen soldier or a spell, and `price` lowers a cost, by
    /// `percent`. `armour` adds that many points. The others grow by it.
    enum class Stat { damage, range, area, health, armour, haste, price };
    static constexpr std::array<std::string_view, 7> stat_names{"damage", "range", "area", "health",
                                                                "armour", "haste", "price"};

    int cost = 1;
    Stat stat = Stat::damage;
    int percent = 0;
};

struct UpgradeTrack {
    /// A family of towers, or a spell.
    std::string id;
    /// Bought in this order.
    std::vector<StarUpgrade> steps;
};

/// How many steps are bought, by the track's id. An absent track has none.
using UpgradeRanks = std::map<std::string, int>;

/// The best that a player has done on a level, at any difficulty.
struct LevelRecord {
    int stars = 0;
    bool challenge = false;
};

struct Progress {
    /// By the level's id.
    std::map<std::string, LevelRecord> records;
    /// Clearing it is the free reset.
    UpgradeRanks ranks;

    LevelRecord record(const std::string& level) const;
    int rank(const std::string& track) const;
    /// Notes a battle that was won, keeping the better record.
    void note_win(const std::string& level, int stars, bool challenge);
};

struct Campaign {
    /// In playing order.
    std::vector<CampaignLevel> levels;
    std::vector<UpgradeTrack> tracks;
    /// The enemies' health on each difficulty, as a percentage of their table's.
    std::array<int, 3> health_percents{};

    /// Null for a level that is not the campaign's.
    const CampaignLevel* find(std::string_view level) const;

    /// The first level is open, and each other once the one before it is won.
    bool is_open(const Progress& progress, const std::string& level) const;
    /// Once the level is won with three stars.
    bool challenge_is_open(const Progress& progress, const std::string& level) const;
    /// The first level that has that mode from the start, and the others once they are won.
    bool endless_is_open(const Progress& progress, const std::string& level) const;

    int stars_possible() const;
    int stars_earned(const Progress& progress) const;
    /// Below zero if a mod has raised the costs since they were paid.
    int stars_left(const Progress& progress) const;

    bool can_buy(const Progress& progress, const UpgradeTrack& track) const;
    /// Buys the track's next step, if it can.
    bool buy(Progress& progress, const UpgradeTrack& track) const;
};

Campaign read_campaign(const AssetStack& assets);

} // namespace fourcade::defense
