// Towers at work.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// Works out the tower's figures, after its kind or its ranks have changed.
void equip(const Battle& battle, Tower& tower);
/// One tick: each tower that is in action shoots, and uses its powers.
void work_towers(Battle& battle, Events& events);

} // namespace fourcade::defense
