// Enemies on the field: how they come, travel, fight and go. One that is held by a fighter only fights,
// unless it is a boss.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// Where and how an enemy comes onto the field.
struct Arrival {
    int kind = 0;
    int route = 0;
    int distance = 0;
    int vigour = 100;
    Appeared::How how = Appeared::How::entered;
};

Enemy& spawn(Battle& battle, const Arrival& arrival, Events& events);
int full_health(const EnemyKind& kind, int vigour);

/// One tick of travel. An enemy that reaches the gate takes its lives and leaves the battle.
void march(Battle& battle, Events& events);
/// One tick of blows, shots and powers.
void lead_enemies(Battle& battle, Events& events);
/// Removes those without health, and puts in their place those that they split into.
void clear_the_dead(Battle& battle, Events& events);

} // namespace fourcade::defense
