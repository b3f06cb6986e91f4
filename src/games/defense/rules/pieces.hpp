// The things on the battlefield. Positions are in fine units; a flyer's is the point on the ground below it.
// Enemies, fighters, projectiles and zones draw their ids from one series, which starts at 1.
#pragma once

#include "games/defense/rules/ground.hpp"
#include "games/defense/rules/tables.hpp"

#include <algorithm>
#include <memory>

namespace fourcade::defense {

/// How far from the middle of the road an enemy may walk, in fine units.
inline constexpr int max_lane = 6 * fine;

/// An enemy that has been kept from walking for this many ticks pushes on, so that every battle ends.
inline constexpr int max_delay = 120 * ticks_per_second;

/// Ticks until each of its owner's powers is ready.
using Cooldowns = std::array<int, max_powers>;

/// A status that a unit has for `left` more ticks. Both are zero when it has not.
struct Condition {
    int strength = 0;
    int left = 0;
};

struct Unit {
    int id = 0;
    int kind = 0;
    Point at;
    int health = 0;
    int max_health = 0;
    /// For an enemy, the id of the fighter that holds it up; for a fighter, of the enemy it goes for; or 0.
    int foe = 0;
    /// Ticks until it can attack.
    int cooldown = 0;
    Cooldowns powers{};
    std::array<Condition, status_names.size()> conditions{};

    int strength(Status status) const { return conditions[static_cast<std::size_t>(status)].strength; }
    bool is(Status status) const { return strength(status) > 0; }
    /// Fine units a tick, as its statuses allow, from a speed in hundredths of a pixel a second.
    int stride(int speed) const {
        const int unhindered = speed * fine / (100 * ticks_per_second);
        return std::max(2, unhindered * (100 + strength(Status::hastened) - strength(Status::slowed)) / 100);
    }
};

struct Enemy : Unit {
    /// Its health as a percentage of its kind's, which those that it summons or leaves inherit.
    int vigour = 100;
    int route = 0;
    int distance = 0;
    /// Its offset from the middle of the road. `at` and `leg` follow from this and the two above.
    Point lane;
    int leg = 0;
    int phase = 0;
    int phase_age = 0;
    /// For how many more ticks it stands still, having shot or used a power.
    int casting = 0;
    /// For how many ticks in all it has been kept from walking.
    int delayed = 0;

    bool pushes_on() const { return delayed >= max_delay; }
    bool halted() const { return (foe != 0 || casting > 0 || is(Status::stunned)) && !pushes_on(); }
};

struct Fighter : Unit {
    /// One that is `marching` has been sent somewhere, and stops for nothing; one `walking` goes to meet its
    /// foe, or back to its post.
    enum class Doing { standing, marching, walking, fighting, fallen };
    static constexpr std::array<std::string_view, 5> doing_names{"standing", "marching", "walking",
                                                                 "fighting", "fallen"};

    Doing doing = Doing::standing;
    /// Its barracks, or `none`, and its place in the squad.
    int plot = none;
    int place = 0;
    Point post;
    bool faces_left = false;
    /// Ticks until one that has fallen is back.
    int respawn = 0;
    /// Ticks until one that a spell brought goes home; zero for the others.
    int stay = 0;
    int level = 1;
    int experience = 0;
    /// Its kind with its tower's abilities, or at its level.
    std::shared_ptr<const FighterKind> figures;
};

/// Which enemy in range a tower shoots: by the way left to the gate, or by health.
enum class Targeting { first, last, strongest, weakest };
inline constexpr std::array<std::string_view, 4> targeting_names{"first", "last", "strongest", "weakest"};

struct Tower {
    int kind = 0;
    /// All the gold that went into it.
    int spent = 0;
    int cooldown = 0;
    Ranks ranks{};
    Cooldowns powers{};
    Targeting targeting = Targeting::first;
    Point rally;
    /// For how many more ticks an enemy has put it out of action.
    int disabled = 0;
    /// Its kind with its abilities.
    std::shared_ptr<const TowerKind> figures;
};

struct Projectile {
    int id = 0;
    Shot shot;
    /// The plot and the kind of the tower that shot it, which may since have gone; or `none`.
    int plot = none;
    int tower = none;
    /// The id of the unit that shot it, or 0. A spell's has neither tower nor shooter.
    int shooter = 0;
    /// An enemy's, meant for fighters.
    bool hostile = false;
    /// The id of the unit it is meant for, and whether that flies.
    int target = 0;
    bool aloft = false;
    Point from;
    Point at;
    Point to;
    /// It lands when this reaches the shot's flight.
    int age = 0;
};

/// A shot that has stayed where it landed: a totem, or burning ground. It keeps its projectile's id.
struct Zone {
    int id = 0;
    Shot shot;
    Point at;
    int age = 0;
    bool hostile = false;
};

} // namespace fourcade::defense
