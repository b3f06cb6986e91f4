// From what a player chose, to a battle that is ready to fight.
#pragma once

#include "games/defense/rules/battle.hpp"
#include "games/defense/rules/campaign.hpp"

namespace fourcade::defense {

struct Orders {
    /// A level's id or the path of a map file.
    std::string level;
    bool endless = false;
    Difficulty difficulty = Difficulty::normal;
    /// Empty for the first in the heroes' table.
    std::string hero;
    /// One life.
    bool challenge = false;
    UpgradeRanks ranks;
};

/// `mode` is "campaign" or "endless". The options are "difficulty", "hero" and "challenge" ("yes"), each of
/// which may be absent. Throws Error for an unknown difficulty.
Orders orders_for(std::string level, std::string_view mode, const std::map<std::string, std::string>& options,
                  UpgradeRanks ranks = {});

std::vector<std::string> hero_names(const AssetStack& assets);

/// The level on the terms that the orders ask for.
SharedLevel level_for(const Campaign& campaign, const Level& level, const Orders& orders);
/// Throws Error for a level, a hero or a table that cannot be used.
Battle make_battle(const AssetStack& assets, const Orders& orders, std::uint64_t seed);

/// The share of a battle's points that counts, which lets all difficulties have one ranking.
int score_percent(Difficulty difficulty);
/// That share of its points or, in an endless battle, the wave that it has reached.
std::int64_t ranked_score(const Battle& battle, const Orders& orders);

/// Of everything that bears on the campaign's battles, and of nothing that a player chooses.
std::string campaign_signature(const AssetStack& assets);
/// Whether the level is the campaign's, and all of that is as shipped: stars from one level count in the
/// rest.
bool has_standard_rules(const AssetStack& assets, const std::string& level);

} // namespace fourcade::defense
