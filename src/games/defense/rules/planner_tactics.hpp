// Where the planner sends its soldiers, its hero and its spells. Each gives nothing if all is well as it is.
#pragma once

#include "games/defense/rules/commands.hpp"

namespace fourcade::defense {

/// For each barracks, the stretch of road where most enemies pass under most fire.
std::vector<Command> rally_orders(const Battle& battle);
/// To head off the enemy that is nearest to the gate.
std::optional<Command> hero_order(const Battle& battle);
std::optional<Command> spell_order(const Battle& battle);

} // namespace fourcade::defense
