// Bots in the campaign: the stars that they may spend, and the table of how they fare.
#pragma once

#include "games/defense/rules/bots.hpp"
#include "games/defense/rules/campaign_battle.hpp"

namespace fourcade::defense {

/// A player's progress on reaching this level with three stars from each one before it and no challenge,
/// with the stars spent evenly. With a `family`, none go to the other towers.
Progress progress_before(const Campaign& campaign, const std::string& level, std::string_view family = {});

/// The level as this bot meets it: on these orders, with the upgrades of progress_before.
SharedLevel level_for_bot(const Campaign& campaign, const Level& level, Orders orders, Bot::Style style);
/// A whole battle on that level.
Battle fight(SharedLevel level, Bot::Style style, std::uint64_t seed);

/// Markdown tables of every bot's wins on every level, and of the specialisations in the planner's wins,
/// with seeds from 1 to `games`.
std::string balance_report(const AssetStack& assets, int games);

} // namespace fourcade::defense
