#include "games/defense/rules/combat.hpp"

#include "games/defense/rules/figures.hpp"
#include "games/defense/rules/scoring.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

int roll(Battle& battle, const Unit& victim, const UnitKind& kind, const Shot& shot, int percent) {
    const int damage = percent_of(battle.random.between(shot.least, shot.most), percent);
    return damage_taken(kind, shot.type, damage, victim.strength(Status::sundered));
}

void hurt(Battle& battle, Enemy& enemy, int damage, ShotKind by, DamageType type, Events& events) {
    enemy.health = std::max(0, enemy.health - damage);
    events.emplace_back(Hurt{enemy, by, damage, type});
    if (enemy.health == 0) {
        const EnemyKind& kind = battle.kind_of(enemy);
        earn(battle, kind.bounty);
        count_up(battle.tally.kills);
        events.emplace_back(Died{enemy, by});
    }
}

void fall(Battle& battle, Fighter& fighter, Events& events) {
    release(battle, fighter);
    fighter.doing = Fighter::Doing::fallen;
    fighter.conditions = {};
    // One that a spell brought does not come back.
    fighter.respawn = fighter.stay > 0 ? 0 : fighter.figures->respawn;
    count_up(battle.tally.fallen);
    events.emplace_back(Fell{fighter});
}

void take_hold(Battle& battle, Unit& unit, const Effect& effect, Events& events) {
    Condition& condition = unit.conditions.at(static_cast<std::size_t>(effect.status));
    if (unit.health == 0 || effect.strength < condition.strength ||
        (effect.chance < 100 && !battle.random.chance(effect.chance))) {
        return;
    }
    if (condition.strength == 0) {
        events.emplace_back(Affected{unit.id, unit.at, effect.status});
    }
    const bool renewed = effect.strength == condition.strength;
    condition = {effect.strength, renewed ? std::max(effect.lasts, condition.left) : effect.lasts};
}

} // namespace

bool exposed(const Battle& battle, const Enemy& enemy, const Shot& shot) {
    const Phase& phase = battle.phase_of(enemy);
    return enemy.health > 0 && !phase.burrowed && (phase.flying ? shot.hits_flyers : shot.hits_ground);
}

std::vector<Enemy*> enemies_within(Battle& battle, const Shot& shot, Point centre, int radius, Reach reach) {
    return battle.enemy_grid.find(
        battle.enemies, {centre, radius, reach},
        [&](const Enemy& enemy) { return battle.kind_of(enemy).radius; },
        [&](const Enemy& enemy) { return exposed(battle, enemy, shot); });
}

std::vector<Fighter*> fighters_within(Battle& battle, Point centre, int radius, Reach reach) {
    return battle.fighter_grid.find(
        battle.fighters, {centre, radius, reach},
        [](const Fighter& fighter) { return fighter.figures->radius; },
        [](const Fighter& fighter) { return fighter.health > 0; });
}

void keep_best(const Battle& battle, std::vector<Enemy*>& enemies, int count, Targeting rule) {
    const bool by_way = rule == Targeting::first || rule == Targeting::last;
    const int sign = rule == Targeting::first || rule == Targeting::weakest ? 1 : -1;
    keep_lowest(enemies, count,
                [&](const Enemy& enemy) { return sign * (by_way ? battle.way_left(enemy) : enemy.health); });
}

void strike(Battle& battle, Enemy& enemy, const Shot& shot, Force force, Events& events) {
    if (shot.most > 0) {
        const int damage = roll(battle, enemy, battle.kind_of(enemy), shot, force.percent);
        if (const Fighter* hero = battle.hero(); hero != nullptr && hero->id == force.unit) {
            count_up(battle.fighters.front().experience, std::min(damage, enemy.health));
        }
        hurt(battle, enemy, damage, shot.kind, shot.type, events);
    }
    if (shot.effect) {
        affect(battle, enemy, *shot.effect, events);
    }
}

void strike(Battle& battle, Fighter& fighter, const Shot& shot, Force force, Events& events) {
    if (shot.most > 0) {
        sting(battle, fighter, roll(battle, fighter, *fighter.figures, shot, force.percent), events);
    }
    if (shot.effect) {
        affect(battle, fighter, *shot.effect, events);
    }
}

void sting(Battle& battle, Enemy& enemy, int damage, Events& events) {
    if (damage > 0 && enemy.health > 0) {
        hurt(battle, enemy, damage, ShotKind::blow, DamageType::pure, events);
    }
}

void sting(Battle& battle, Fighter& fighter, int damage, Events& events) {
    if (damage == 0 || fighter.health == 0) {
        return;
    }
    fighter.health = std::max(0, fighter.health - damage);
    events.emplace_back(Wounded{fighter, damage});
    if (fighter.health == 0) {
        fall(battle, fighter, events);
    }
}

void affect(Battle& battle, Enemy& enemy, const Effect& effect, Events& events) {
    if (effect.status != Status::stunned || !(battle.kind_of(enemy).boss || enemy.pushes_on())) {
        take_hold(battle, enemy, effect, events);
    }
}

void affect(Battle& battle, Fighter& fighter, const Effect& effect, Events& events) {
    take_hold(battle, fighter, effect, events);
}

int restore(Unit& unit, int health) {
    const int restored = unit.health > 0 ? std::min(health, unit.max_health - unit.health) : 0;
    unit.health += restored;
    return restored;
}

void wear_off(Unit& unit) {
    unit.cooldown -= unit.cooldown > 0 ? 1 : 0;
    cool_down(unit.powers);
    for (Condition& condition : unit.conditions) {
        if (condition.left > 0 && --condition.left == 0) {
            condition.strength = 0;
        }
    }
}

void cool_down(Cooldowns& cooldowns) {
    for (int& cooldown : cooldowns) {
        cooldown -= cooldown > 0 ? 1 : 0;
    }
}

int share_of(const Battle& battle, int per_second) {
    constexpr int bites = 4;
    constexpr int ticks_between = ticks_per_second / bites;
    if (per_second == 0 || battle.tick % ticks_between != 0) {
        return 0;
    }
    const auto bite = static_cast<int>(battle.tick / ticks_between % bites);
    return per_second * (bite + 1) / bites - per_second * bite / bites;
}

void release(Battle& battle, Fighter& fighter) {
    if (Enemy* enemy = battle.find_enemy(fighter.foe); enemy != nullptr && enemy->foe == fighter.id) {
        enemy->foe = 0;
    }
    fighter.foe = 0;
}

} // namespace fourcade::defense
