// Towers, fighters, enemies, spells and waves, as read from assets/rules/defense/. The files give times in
// milliseconds; here they are ticks. Lengths are pixels. Kinds refer to each other by index in these tables.
#pragma once

#include "core/json.hpp"
#include "games/defense/rules/arms.hpp"

#include <span>
#include <vector>

namespace fourcade::defense {

/// No such plot, kind or route.
inline constexpr int none = -1;

/// The most that a table may hold: of gold, health or damage; of time; and of length.
inline constexpr int max_amount = 1'000'000;
inline constexpr int max_milliseconds = 600'000;
inline constexpr int max_length = 1000;
inline constexpr int max_lives = 1000;
inline constexpr int max_radius = 24;
inline constexpr int max_vigour = 1'000'000;
/// Of shots loosed at once, and of a shot's leaps.
inline constexpr int max_volley = 20;
inline constexpr int max_squad = 6;

/// One rank of an ability. It replaces the rank before it, and adds to the tower or else to its soldiers.
struct Rank {
    int cost = 0;
    /// Added to the shot, or to the soldiers' blow.
    std::optional<Effect> effect;
    int count = 0;
    int jumps = 0;
    int area = 0;
    /// Added to the soldiers.
    int armour = 0;
    int thorns = 0;
    std::optional<Power> power;
};

struct Ability {
    std::string name;
    std::vector<Rank> ranks;
};

inline constexpr std::size_t max_abilities = 2;
/// How many ranks of each ability have been bought.
using Ranks = std::array<int, max_abilities>;

/// A tower shoots, or else keeps soldiers, and its range is then how far off they can rally.
struct TowerKind : Attack {
    std::string name;
    std::string family;
    int cost = 0;
    /// The kind of fighter that it keeps, and how many.
    int soldier = none;
    int soldiers = 0;
    /// The kinds that it can become.
    std::vector<int> upgrades;
    std::vector<Ability> abilities;
    /// Those that its abilities have given it: see equipped().
    std::vector<Power> powers;

    bool shoots() const { return soldiers == 0; }
};

struct TowerTable {
    std::vector<TowerKind> kinds;
    /// The kinds that can be built on an empty plot, each of another family.
    std::vector<int> first;
    int refund_percent = 0;
};

/// What enemies and fighters have in common.
struct UnitKind {
    std::string name;
    int health = 1;
    /// Pixels a second.
    int speed = 1;
    /// The percentages taken off physical and off magic damage.
    int armour = 0;
    int resistance = 0;
    /// Health a second: for an enemy always, for a fighter while it has no foe.
    int regeneration = 0;
    /// How near a shot must land to touch it.
    int radius = 1;
    Attack melee;
    std::optional<Attack> ranged;
    std::vector<Power> powers;
};

/// A soldier, a militiaman or a hero. A hero's skills are its powers.
struct FighterKind : UnitKind {
    /// How far from its post it goes to stop an enemy.
    int reach = 0;
    int respawn = 1;
    /// Damage done to whoever strikes it by hand.
    int thorns = 0;
    /// Only heroes have these: the experience needed for each level after the first, and the percentage
    /// that each adds to health, damage and healing.
    std::vector<int> levels;
    int growth = 0;

    bool hero() const { return !levels.empty(); }
};

/// One stretch of the cycle that an enemy repeats as it travels.
struct Phase {
    /// Names its animation.
    std::string pose;
    int ticks = 1;
    /// A percentage of the enemy's speed.
    int pace = 100;
    bool burrowed = false;
    bool flying = false;
};

struct EnemyKind : UnitKind {
    int bounty = 0;
    /// What it costs when it reaches the gate.
    int lives = 1;
    /// In any of its phases. Battle::airborne says whether an enemy flies now.
    bool flying = false;
    bool boss = false;
    std::vector<Phase> phases;
    /// The kinds that it leaves when it dies, one entry an enemy.
    std::vector<int> splits;
};

/// Cast by the player at a point: it drops a shot there, or else brings fighters for a while.
struct SpellKind {
    std::string name;
    int cooldown = 1;
    std::optional<Shot> shot;
    int soldier = none;
    int soldiers = 0;
    int lasts = 0;
};

/// Enemies of one kind that enter by one route, evenly spaced in time.
struct Group {
    int enemy = 0;
    int route = 0;
    int count = 1;
    int delay = 0;
    int gap = 1;
};

struct Wave {
    std::vector<Group> groups;
    /// Ticks until its last enemy has entered, and from then until the next wave.
    int length = 0;
    int rest = 0;
    /// Its enemies' health, as a percentage of their kinds'.
    int vigour = 100;
};

struct WaveTable {
    int gold = 0;
    int lives = 1;
    /// The lives to keep for a second and for a third star.
    std::array<int, 2> star_lives{};
    /// Gold for each second by which a wave is called early.
    int early_gold = 0;
    /// The kinds of tower that cannot be bought in this level.
    std::vector<int> locked;
    std::vector<Wave> waves;
};

/// The names of any kinds, for Field::choice.
template <class Kind>
std::vector<std::string> names_of(const std::vector<Kind>& kinds) {
    std::vector<std::string> names;
    names.reserve(kinds.size());
    for (const Kind& kind : kinds) {
        names.push_back(kind.name);
    }
    return names;
}

/// The index of the kind with this name, or `none`.
template <class Kind>
int index_of(const std::vector<Kind>& kinds, std::string_view name) {
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (kinds[index].name == name) {
            return static_cast<int>(index);
        }
    }
    return none;
}

using Names = std::span<const std::string>;

/// The soldiers, then the heroes.
std::vector<FighterKind> read_fighters(const Field& soldiers_file, const Field& heroes_file);
TowerTable read_towers(const Field& file, Names soldiers);
std::vector<SpellKind> read_spells(const Field& file, Names soldiers);
std::vector<EnemyKind> read_enemies(const Field& file);
WaveTable read_waves(const Field& file, Names enemies, Names routes, Names towers);

} // namespace fourcade::defense
