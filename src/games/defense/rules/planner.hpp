// What a bot buys. It weighs each purchase by how much safer it makes the gate for its gold.
#pragma once

#include "games/defense/rules/commands.hpp"
#include "games/defense/rules/planner_worth.hpp"

namespace fourcade::defense {

/// Every tower and rank of an ability that could be bought next, gold aside.
std::vector<Command> purchases(const Battle& battle);
int price_of(const Battle& battle, const Command& purchase);

/// The enemies of this wave and the next few, as known to a player who has tried the level before.
std::vector<Threat> threats_ahead(const Battle& battle);

/// What best counters the threats ahead, even if it must be saved up for. A `family` keeps it to those
/// towers.
std::optional<Command> planned_purchase(const Battle& battle, std::string_view family);
/// The best that can be paid for now against the wave at hand, with no thought of the next.
std::optional<Command> greedy_purchase(const Battle& battle);

} // namespace fourcade::defense
