// What a briefing tells of a level, gathered from its tables.
#pragma once

#include "games/defense/rules/campaign.hpp"
#include "games/defense/rules/level.hpp"

namespace fourcade::defense {

/// The kinds of enemy in order of appearance, each followed by those that it summons or splits into.
std::vector<std::string> enemies_of(const Level& level);
/// The kinds of tower that a level of the campaign allows, and the one before it does not.
std::vector<std::string> new_towers(const AssetStack& assets, const Campaign& campaign, const Level& level);

} // namespace fourcade::defense
