// What happened in a command or a tick, for the view to show. Each event carries all that the view needs,
// since what it speaks of may be gone from the battle. Points are in fine units.
#pragma once

#include "games/defense/rules/battle.hpp"

#include <variant>

namespace fourcade::defense {

struct Built {
    int plot;
    bool upgrade;
};

struct Sold {
    int plot;
    int kind;
    int refund;
};

struct Learned {
    int plot;
    int ability;
    int rank;
};

struct Aimed {
    int plot;
    Targeting rule;
};

/// The soldiers of a plot have been sent somewhere, or with `none` the hero has.
struct Sent {
    int plot;
    Point to;
};

struct SpellCast {
    int spell;
    Point at;
};

struct WaveBegan {
    /// The gold paid for calling it early.
    int bonus;
};

struct Appeared {
    enum class How { entered, summoned, split };

    Enemy enemy;
    How how;
    /// Of its kind in this battle.
    bool first;
};

struct Fired {
    Projectile projectile;
};

struct Landed {
    Projectile projectile;
    /// How many it hurt.
    int hits;
};

/// Lightning has leapt from one enemy to another.
struct Arced {
    Enemy from;
    Enemy to;
};

/// An enemy or a fighter has struck by hand, or shot.
struct Attacked {
    int unit;
    bool ranged;
    Point toward;
};

/// A power has been used, by a unit or else (0) by the tower on a plot.
struct Used {
    std::string power;
    Power::Kind kind;
    int unit;
    int plot;
    Point at;
    int range;
};

/// Poison and thorns count as blows.
struct Hurt {
    Enemy enemy;
    ShotKind by;
    int damage;
    DamageType type;
};

struct Died {
    Enemy enemy;
    ShotKind by;
};

struct Leaked {
    Enemy enemy;
};

/// It has gone below the ground, or come up.
struct Tunnelled {
    Enemy enemy;
    bool down;
};

/// It has taken off, or come down.
struct Soared {
    Enemy enemy;
    bool up;
};

/// An enemy or a fighter, by a power.
struct Healed {
    int unit;
    Point at;
    int amount;
};

/// An enemy or a fighter has a status that it had not.
struct Affected {
    int unit;
    Point at;
    Status status;
};

struct Disabled {
    int plot;
    /// The enemy that did it, and the name of its power.
    Enemy by;
    std::string power;
};

/// A fighter has come: for the first time, or back after falling.
struct Mustered {
    Fighter fighter;
};

struct Wounded {
    Fighter fighter;
    int damage;
};

struct Fell {
    Fighter fighter;
};

/// Its time is up, or its tower was sold.
struct Dismissed {
    Fighter fighter;
};

/// The hero has gained a level.
struct Promoted {
    Fighter fighter;
};

struct Pulsed {
    Zone zone;
};

struct Faded {
    Zone zone;
};

struct Ended {
    Result result;
};

using Event = std::variant<Built, Sold, Learned, Aimed, Sent, SpellCast, WaveBegan, Appeared, Fired, Landed,
                           Arced, Attacked, Used, Hurt, Died, Leaked, Tunnelled, Soared, Healed, Affected,
                           Disabled, Mustered, Wounded, Fell, Dismissed, Promoted, Pulsed, Faded, Ended>;
using Events = std::vector<Event>;

} // namespace fourcade::defense
