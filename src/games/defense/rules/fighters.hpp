// Soldiers, militia and the hero: how they come and go, and how they fight. Each stands at its post, stops
// one enemy that comes within its reach, and helps its comrades only while no enemy is walking free.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// Adds a fighter of no tower, who stands at this point.
Fighter& enlist(Battle& battle, int kind, Point at);
/// Works out the fighter's figures and greatest health from its kind, its level and its tower.
void equip(const Battle& battle, Fighter& fighter);
/// Makes a plot's soldiers those that its tower keeps, if it has one: all on their feet and in full health.
void man(Battle& battle, int plot, Events& events);
void bring_militia(Battle& battle, const SpellKind& spell, Point at, Events& events);
/// It leaves its foe, and marches to a new post.
void send(Battle& battle, Fighter& fighter, Point post);
/// Where one of a squad stands.
Point post_in_squad(Point rally, int place);

/// One tick.
void lead_fighters(Battle& battle, Events& events);

} // namespace fourcade::defense
