#include "games/defense/rules/tick.hpp"

#include "games/defense/rules/enemies.hpp"
#include "games/defense/rules/fighters.hpp"
#include "games/defense/rules/projectiles.hpp"
#include "games/defense/rules/scoring.hpp"
#include "games/defense/rules/towers.hpp"
#include "games/defense/rules/waves.hpp"

namespace fourcade::defense {
namespace {

void judge(Battle& battle, Events& events) {
    const bool cleared = battle.enemies.empty() && all_have_entered(battle);
    if (battle.lives > 0 && !cleared) {
        return;
    }
    const Result result = battle.lives > 0 ? Result::won : Result::lost;
    battle.result = result;
    count_up(battle.score, battle.lives * points_per_life);
    events.emplace_back(Ended{result});
}

} // namespace

Events tick(Battle& battle) {
    Events events;
    tick(battle, events);
    return events;
}

void tick(Battle& battle, Events& events) {
    if (battle.result) {
        return;
    }
    ++battle.tick;
    for (int& cooldown : battle.spells) {
        cooldown -= cooldown > 0 ? 1 : 0;
    }
    run_waves(battle, events);
    march(battle, events);
    lead_fighters(battle, events);
    lead_enemies(battle, events);
    fly_projectiles(battle, events);
    work_zones(battle, events);
    work_towers(battle, events);
    clear_the_dead(battle, events);
    judge(battle, events);
}

} // namespace fourcade::defense
