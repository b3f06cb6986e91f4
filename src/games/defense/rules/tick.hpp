// The passing of time in a battle.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// A sixtieth of a second of battle. Playing faster means calling this more often. A battle that has its
/// result stands still.
Events tick(Battle& battle);
/// The same, adding to a list that a simulation can clear and use again.
void tick(Battle& battle, Events& events);

} // namespace fourcade::defense
