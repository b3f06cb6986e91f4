#include "games/defense/rules/waves.hpp"

#include "games/defense/rules/enemies.hpp"

namespace fourcade::defense {
namespace {

bool enters_now(const Group& group, int wave_age) {
    const int since_first = wave_age - group.delay;
    return since_first >= 0 && since_first % group.gap == 0 && since_first / group.gap < group.count;
}

} // namespace

void begin_wave(Battle& battle) {
    ++battle.wave;
    battle.wave_age = 0;
}

void run_waves(Battle& battle, Events& events) {
    if (battle.wave == 0 || all_have_entered(battle)) {
        return;
    }
    if (battle.countdown() == 0) {
        begin_wave(battle);
        events.emplace_back(WaveBegan{0});
    }
    const Wave& wave = battle.level->waves.waves[battle.wave - 1];
    for (const Group& group : wave.groups) {
        if (enters_now(group, battle.wave_age)) {
            spawn(battle, {.kind = group.enemy, .route = group.route, .vigour = wave.vigour}, events);
        }
    }
    ++battle.wave_age;
}

bool all_have_entered(const Battle& battle) {
    return battle.wave == battle.wave_count() && battle.wave_age >= battle.level->waves.waves.back().length;
}

} // namespace fourcade::defense
