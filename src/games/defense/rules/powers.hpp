// Powers: what towers, fighters and enemies do by themselves, each time that one has cooled down and would
// be of use.
#pragma once

#include "games/defense/rules/projectiles.hpp"

namespace fourcade::defense {

/// Uses the first power that is ready and of use, and returns it; else null. Those that an enemy summons are
/// left to the caller, since their coming moves the list that the enemy is in.
const Power* use_a_power(Battle& battle, const Source& source, const std::vector<Power>& powers,
                         Cooldowns& cooldowns, Events& events);

} // namespace fourcade::defense
