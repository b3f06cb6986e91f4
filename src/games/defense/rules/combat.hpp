// Who can be hit, and what a hit does. An enemy without health takes no further part, and is removed at
// the end of the tick. The pointers that a search gives hold until an enemy or a fighter comes or goes.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// Whether the shot could hurt it, wherever it is: it is alive, not burrowed, and on the ground or in the
/// air as the shot needs.
bool exposed(const Battle& battle, const Enemy& enemy, const Shot& shot);

/// The exposed enemies in an ellipse.
std::vector<Enemy*> enemies_within(Battle& battle, const Shot& shot, Point centre, int radius, Reach reach);
/// The fighters in an ellipse who have not fallen.
std::vector<Fighter*> fighters_within(Battle& battle, Point centre, int radius, Reach reach);

/// Keeps the `count` units with the lowest keys, in that order. Ties go by id.
template <class AnyUnit, class Key>
void keep_lowest(std::vector<AnyUnit*>& units, int count, Key key) {
    // Few are kept, so picking them one by one is quicker than sorting.
    const auto kept = std::min(units.size(), static_cast<std::size_t>(count));
    for (std::size_t next = 0; next < kept; ++next) {
        std::size_t best = next;
        auto lowest = std::pair(key(*units[next]), units[next]->id);
        for (std::size_t other = next + 1; other < units.size(); ++other) {
            if (const auto rank = std::pair(key(*units[other]), units[other]->id); rank < lowest) {
                best = other;
                lowest = rank;
            }
        }
        std::swap(units[next], units[best]);
    }
    units.resize(kept);
}

template <class AnyUnit>
void keep_nearest(std::vector<AnyUnit*>& units, int count, Point point) {
    keep_lowest(units, count, [&](const Unit& unit) { return separation(point, unit.at); });
}

void keep_best(const Battle& battle, std::vector<Enemy*>& enemies, int count, Targeting rule);

/// Who deals a hit, which earns a hero experience, and with what percentage of the shot's damage.
struct Force {
    int unit = 0;
    int percent = 100;

    static Force of(const Unit& dealer) { return {dealer.id, 100 + dealer.strength(Status::heartened)}; }
};

/// Rolls the shot's damage and its effect. An enemy that dies pays its bounty.
void strike(Battle& battle, Enemy& enemy, const Shot& shot, Force force, Events& events);
void strike(Battle& battle, Fighter& fighter, const Shot& shot, Force force, Events& events);
/// Damage that nothing lessens, from poison or thorns.
void sting(Battle& battle, Enemy& enemy, int damage, Events& events);
void sting(Battle& battle, Fighter& fighter, int damage, Events& events);

/// Effects do not add up: the strongest holds.
void affect(Battle& battle, Enemy& enemy, const Effect& effect, Events& events);
void affect(Battle& battle, Fighter& fighter, const Effect& effect, Events& events);
/// Returns the health restored.
int restore(Unit& unit, int health);

/// Counts down a unit's cooldowns and statuses by one tick.
void wear_off(Unit& unit);
void cool_down(Cooldowns& cooldowns);
/// This tick's share of an amount a second, which comes in a few bites.
int share_of(const Battle& battle, int per_second);

/// The fighter gives up its foe, which walks on unless another holds it.
void release(Battle& battle, Fighter& fighter);

} // namespace fourcade::defense
