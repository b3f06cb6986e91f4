#include "games/defense/rules/powers.hpp"

#include "games/defense/rules/combat.hpp"

#include <algorithm>
#include <tuple>

namespace fourcade::defense {
namespace {

template <class AnyUnit>
bool heal(const std::vector<AnyUnit*>& allies, int health, Events& events) {
    // A scratch is not worth the wait for the next use.
    const auto in_need = [&](const Unit* ally) {
        return ally->max_health - ally->health > std::min(health, ally->max_health) / 3;
    };
    if (std::none_of(allies.begin(), allies.end(), in_need)) {
        return false;
    }
    for (Unit* ally : allies) {
        if (const int restored = restore(*ally, health); restored > 0) {
            events.emplace_back(Healed{ally->id, ally->at, restored});
        }
    }
    return true;
}

template <class AnyUnit>
bool aid(Battle& battle, const Source& source, const Power& power, const std::vector<AnyUnit*>& allies,
         Events& events) {
    const bool healed = power.kind == Power::Kind::heal && heal(allies, power.amount, events);
    // Enemies are always on their way, but fighters need no urging until they fight.
    const bool urged =
        power.effect && (source.hostile || std::any_of(allies.begin(), allies.end(),
                                                       [](const Unit* ally) { return ally->foe != 0; }));
    if (urged) {
        for (AnyUnit* ally : allies) {
            affect(battle, *ally, *power.effect, events);
        }
    }
    return healed || urged;
}

bool disable(Battle& battle, const Enemy& enemy, const Power& power, Events& events) {
    std::vector<std::tuple<std::int64_t, int, Tower*>> near;
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        std::optional<Tower>& tower = battle.towers[plot];
        if (tower && tower->disabled == 0 && within(enemy.at, power.range, battle.plot_at(plot))) {
            near.emplace_back(separation(enemy.at, battle.plot_at(plot)), plot, &*tower);
        }
    }
    std::sort(near.begin(), near.end());
    near.resize(std::min(near.size(), static_cast<std::size_t>(power.amount)));
    for (const auto& [distance, plot, tower] : near) {
        tower->disabled = power.lasts;
        events.emplace_back(Disabled{plot, enemy, power.name});
    }
    return !near.empty();
}

bool try_power(Battle& battle, const Source& source, const Power& power, Events& events) {
    switch (power.kind) {
    case Power::Kind::shoot: return shoot(battle, source, power.shot, power.range, events).has_value();
    case Power::Kind::summon: return battle.enemies.size() < max_units;
    case Power::Kind::disable: return disable(battle, *battle.find_enemy(source.unit), power, events);
    case Power::Kind::heal:
    case Power::Kind::inspire: break;
    }
    if (source.hostile) {
        return aid(battle, source, power,
                   enemies_within(battle, {.hits_flyers = true}, source.at, power.range, Reach::feet),
                   events);
    }
    return aid(battle, source, power, fighters_within(battle, source.at, power.range, Reach::feet), events);
}

} // namespace

const Power* use_a_power(Battle& battle, const Source& source, const std::vector<Power>& powers,
                         Cooldowns& cooldowns, Events& events) {
    for (std::size_t index = 0; index < powers.size(); ++index) {
        const Power& power = powers[index];
        if (cooldowns[index] == 0 && try_power(battle, source, power, events)) {
            cooldowns[index] = power.cooldown;
            events.emplace_back(
                Used{power.name, power.kind, source.unit, source.plot, source.at, power.range});
            return &power;
        }
    }
    return nullptr;
}

} // namespace fourcade::defense
