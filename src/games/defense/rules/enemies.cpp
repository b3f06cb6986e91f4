#include "games/defense/rules/enemies.hpp"

#include "games/defense/rules/combat.hpp"
#include "games/defense/rules/powers.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// How long an enemy stands still to shoot.
constexpr int aiming_ticks = 36;
/// How far along the road from their parent the summoned and the split may appear.
constexpr int brood_spread = 12 * fine;

void age_phase(const Battle& battle, Enemy& enemy, Events& events) {
    const EnemyKind& kind = battle.kind_of(enemy);
    const Phase& phase = kind.phases[enemy.phase];
    // Soldiers can keep a digger above the ground, but not a boss out of the air.
    if ((enemy.halted() && phase.pace > 0 && !kind.boss) || ++enemy.phase_age < phase.ticks) {
        return;
    }
    enemy.phase_age = 0;
    enemy.phase = (enemy.phase + 1) % static_cast<int>(kind.phases.size());
    const Phase& next = kind.phases[enemy.phase];
    if (next.burrowed || next.flying) {
        enemy.foe = 0;
    }
    if (next.burrowed != phase.burrowed) {
        events.emplace_back(Tunnelled{enemy, next.burrowed});
    }
    if (next.flying != phase.flying) {
        events.emplace_back(Soared{enemy, next.flying});
    }
}

void travel(Battle& battle, Enemy& enemy, Events& events) {
    const Route& route = battle.route_of(enemy);
    if (enemy.halted()) {
        ++enemy.delayed;
        enemy.foe = enemy.pushes_on() ? 0 : enemy.foe;
    } else {
        enemy.distance += battle.speed_of(enemy);
        enemy.at = route.at(enemy.distance, enemy.leg) + enemy.lane;
    }
    age_phase(battle, enemy, events);
    if (enemy.distance >= route.length()) {
        battle.lives = std::max(0, battle.lives - battle.kind_of(enemy).lives);
        count_up(battle.tally.leaks[enemy.kind]);
        events.emplace_back(Leaked{enemy});
        enemy.health = 0;
    }
}

/// Thorns answer only for the one that the blow is meant for.
void swing(Battle& battle, Enemy& enemy, Fighter& foe, Events& events) {
    const Attack& melee = battle.kind_of(enemy).melee;
    enemy.cooldown = melee.reload;
    events.emplace_back(Attacked{enemy.id, false, foe.at});
    const int area = melee.shot.area;
    for (Fighter* fighter :
         area > 0 ? fighters_within(battle, foe.at, area, Reach::body) : std::vector{&foe}) {
        strike(battle, *fighter, melee.shot, Force::of(enemy), events);
    }
    sting(battle, enemy, foe.figures->thorns, events);
}

/// The one that holds it; or for a flyer, which strikes in passing, one below it.
Fighter* within_arms_reach(Battle& battle, const Enemy& enemy) {
    if (enemy.foe != 0) {
        Fighter* foe = battle.find_fighter(enemy.foe);
        return foe->doing == Fighter::Doing::fighting ? foe : nullptr;
    }
    if (!battle.lookout() || !battle.airborne(enemy)) {
        return nullptr;
    }
    std::vector<Fighter*> below =
        fighters_within(battle, enemy.at, battle.kind_of(enemy).radius, Reach::body);
    keep_nearest(below, 1, enemy.at);
    return below.empty() ? nullptr : below.front();
}

void shoot_from_afar(Battle& battle, Enemy& enemy, const Attack& attack, Events& events) {
    if (const auto target = shoot(battle, Source::of(enemy), attack.shot, attack.range, events)) {
        enemy.cooldown = attack.reload;
        enemy.casting = aiming_ticks;
        events.emplace_back(Attacked{enemy.id, true, *target});
    }
}

/// Returns the power that it has used, if any.
const Power* act(Battle& battle, Enemy& enemy, Events& events) {
    const EnemyKind& kind = battle.kind_of(enemy);
    if (enemy.health == 0 || enemy.casting > 0 || enemy.is(Status::stunned)) {
        return nullptr;
    }
    if (enemy.cooldown == 0 && (kind.melee.shot.most > 0 || kind.melee.shot.effect)) {
        if (Fighter* foe = within_arms_reach(battle, enemy)) {
            swing(battle, enemy, *foe, events);
            return nullptr;
        }
    }
    // Nothing is done out of the player's sight.
    if (!battle.lookout() || (enemy.foe != 0 && !kind.boss) || battle.phase_of(enemy).burrowed ||
        !whole_field.contains(enemy.at)) {
        return nullptr;
    }
    if (const Power* power = use_a_power(battle, Source::of(enemy), kind.powers, enemy.powers, events)) {
        enemy.casting = power->casting;
        return power;
    }
    if (kind.ranged && enemy.cooldown == 0 && enemy.foe == 0) {
        shoot_from_afar(battle, enemy, *kind.ranged, events);
    }
    return nullptr;
}

Arrival beside(const Enemy& parent, int kind, Appeared::How how) {
    return {kind, parent.route, parent.distance, parent.vigour, how};
}

void spawn_brood(Battle& battle, const std::vector<Arrival>& brood, Events& events) {
    for (Arrival arrival : brood) {
        if (battle.enemies.size() < max_units) {
            const int offset = battle.random.between(-brood_spread, brood_spread);
            arrival.distance = std::clamp(arrival.distance + offset, 0,
                                          battle.level->site.routes[arrival.route].length() - 1);
            spawn(battle, arrival, events);
        }
    }
}

} // namespace

Enemy& spawn(Battle& battle, const Arrival& arrival, Events& events) {
    const EnemyKind& kind = battle.level->enemies[arrival.kind];
    Enemy& enemy = battle.enemies.emplace_back();
    enemy.id = ++battle.last_id;
    enemy.kind = arrival.kind;
    enemy.vigour = arrival.vigour;
    enemy.max_health = full_health(kind, arrival.vigour);
    enemy.health = enemy.max_health;
    enemy.route = arrival.route;
    enemy.distance = arrival.distance;
    enemy.lane.x = battle.random.between(-max_lane, max_lane);
    enemy.lane.y = battle.random.between(-max_lane, max_lane) * slant_percent / 100;
    enemy.at = battle.route_of(enemy).at(enemy.distance, enemy.leg) + enemy.lane;
    // So that a pack does not dash or dig all at once.
    enemy.phase_age = kind.boss ? 0 : battle.random.below(battle.phase_of(enemy).ticks);
    for (std::size_t power = 0; power < kind.powers.size(); ++power) {
        enemy.powers.at(power) = kind.powers[power].cooldown / 2;
    }
    events.emplace_back(Appeared{enemy, arrival.how, battle.tally.met[enemy.kind] == 0});
    count_up(battle.tally.met[enemy.kind]);
    battle.enemy_grid.outdate();
    return enemy;
}

int full_health(const EnemyKind& kind, int vigour) {
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{kind.health} * vigour / 100, 1, max_count));
}

void march(Battle& battle, Events& events) {
    for (Enemy& enemy : battle.enemies) {
        if (enemy.is(Status::poisoned) && !battle.phase_of(enemy).burrowed) {
            sting(battle, enemy, share_of(battle, enemy.strength(Status::poisoned)), events);
        }
        if (const int regeneration = battle.kind_of(enemy).regeneration; regeneration > 0) {
            restore(enemy, share_of(battle, regeneration));
        }
        if (enemy.health > 0) {
            travel(battle, enemy, events);
        }
        enemy.casting -= enemy.casting > 0 ? 1 : 0;
        wear_off(enemy);
    }
    battle.enemy_grid.outdate();
}

void lead_enemies(Battle& battle, Events& events) {
    std::vector<Arrival> summoned;
    const bool lookout = battle.lookout();
    for (Enemy& enemy : battle.enemies) {
        const Power* power = lookout || enemy.foe != 0 ? act(battle, enemy, events) : nullptr;
        if (power != nullptr && power->kind == Power::Kind::summon) {
            summoned.insert(summoned.end(), power->amount,
                            beside(enemy, power->enemy, Appeared::How::summoned));
        }
    }
    spawn_brood(battle, summoned, events);
}

void clear_the_dead(Battle& battle, Events& events) {
    std::vector<Arrival> left;
    for (const Enemy& enemy : battle.enemies) {
        if (enemy.health == 0 && battle.way_left(enemy) > 0) {
            for (const int kind : battle.kind_of(enemy).splits) {
                left.push_back(beside(enemy, kind, Appeared::How::split));
            }
        }
    }
    std::erase_if(battle.enemies, [](const Enemy& enemy) { return enemy.health == 0; });
    battle.enemy_grid.outdate();
    spawn_brood(battle, left, events);
}

} // namespace fourcade::defense
