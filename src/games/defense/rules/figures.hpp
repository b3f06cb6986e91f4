// Figures that follow from the tables: what abilities and levels make of a kind, and what sets an enemy
// apart. The battle, the cards and the bots all ask here, so that they agree.
#pragma once

#include "games/defense/rules/tables.hpp"

namespace fourcade::defense {

TowerKind equipped(TowerKind tower, Ranks ranks);
/// A soldier of this tower.
FighterKind equipped(FighterKind soldier, const TowerKind& tower, Ranks ranks);
/// Levels count from 1.
FighterKind at_level(FighterKind hero, int level);

/// After armour or resistance; never below 1.
int damage_taken(const UnitKind& kind, DamageType type, int damage, int armour_lost = 0);

/// The armour or resistance that makes a trait.
inline constexpr int notable_protection = 30;

/// Of: boss, armoured, resistant, fast, swarming, flying, burrowing, regenerating, healing, inspiring,
/// summoning, splitting, ranged, disabling.
std::vector<std::string_view> traits_of(const EnemyKind& kind);

/// Rounded to the nearest, and kept within what a table may hold.
int percent_of(int amount, int percent);
void scale_damage(Shot& shot, int percent);
/// Its attacks and its powers.
void scale_damage(UnitKind& unit, int percent);

} // namespace fourcade::defense
