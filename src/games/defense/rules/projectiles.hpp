// Shots, from whoever looses them to the ground. Each flies for a fixed time toward a point, which a homing
// one keeps moving, and is judged only when it lands.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// Whoever shoots or uses a power: a tower, a unit, or with neither a spell.
struct Source {
    Point at;
    int plot = none;
    int tower = none;
    int unit = 0;
    bool hostile = false;
    Targeting rule = Targeting::first;
    /// The percentage of a shot's damage that it deals.
    int force = 100;

    static Source of(const Enemy& enemy);
    static Source of(const Fighter& fighter);
};

/// Shoots at the best targets in range: enemies by the source's rule, or the nearest fighters. Returns where
/// the first of them stands, or nothing if there is none.
std::optional<Point> shoot(Battle& battle, const Source& source, const Shot& shot, int range, Events& events);
/// A spell's shots, which fall on a point.
void drop(Battle& battle, const Shot& shot, Point at, Events& events);

/// One tick of each.
void fly_projectiles(Battle& battle, Events& events);
void work_zones(Battle& battle, Events& events);

} // namespace fourcade::defense
