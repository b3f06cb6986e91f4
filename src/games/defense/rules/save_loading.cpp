// Reads a save back. What follows from other fields, such as an enemy's position, is worked out afresh.
#include "games/defense/rules/save.hpp"

#include "core/save_version.hpp"
#include "games/defense/rules/enemies.hpp"
#include "games/defense/rules/fighters.hpp"
#include "games/defense/rules/table_parts.hpp"
#include "games/defense/rules/towers.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr int max_position = 4000 * fine;

int count(const Field& field) {
    return field.integer(0, max_count);
}

int ticks(const Field& field) {
    return field.integer(0, max_ticks);
}

int index(const Field& field, std::size_t size) {
    return field.integer(0, static_cast<int>(size) - 1);
}

Point position(const Field& field) {
    return load_point(field, max_position);
}

int plot_of(const Battle& battle, const Field& saved) {
    const auto plot = saved.find("plot");
    return plot ? index(*plot, battle.towers.size()) : none;
}

Cooldowns load_cooldowns(const Field& list) {
    const std::vector<Field> saved = list.items(max_powers, max_powers);
    Cooldowns cooldowns{};
    std::transform(saved.begin(), saved.end(), cooldowns.begin(), ticks);
    return cooldowns;
}

template <class Kind>
std::vector<int> load_by_name(const std::vector<Kind>& kinds, const Field& object, int most) {
    std::vector<int> counts(kinds.size());
    for (const auto& [name, field] : object.members()) {
        const int kind = index_of(kinds, name);
        if (kind == none) {
            field.fail("the tables have nothing of this name");
        }
        counts[kind] = field.integer(0, most);
    }
    return counts;
}

void load_progress(Battle& battle, const Field& saved) {
    battle.random = Random::load(saved["random"]);
    battle.tick = saved["tick"].long_integer(0, std::int64_t{max_count} * 1000);
    battle.gold = count(saved["gold"]);
    battle.score = count(saved["score"]);
    battle.last_id = count(saved["last_id"]);
    if (const auto result = saved.find("result")) {
        battle.result = static_cast<Result>(result->choice(result_names));
    }
    battle.lives = saved["lives"].integer(battle.result == Result::lost ? 0 : 1, battle.level->waves.lives);
    battle.wave = saved["wave"].integer(0, battle.wave_count());
    const Wave* wave = battle.wave == 0 ? nullptr : &battle.level->waves.waves[battle.wave - 1];
    battle.wave_age = saved["wave_age"].integer(0, wave == nullptr ? 0 : wave->length + wave->rest);
    battle.spells = load_by_name(battle.level->spells, saved["cooldowns"], max_ticks);
    const Field tally = saved["tally"];
    battle.tally = {count(tally["kills"]),
                    count(tally["arrows"]),
                    count(tally["misses"]),
                    count(tally["early_calls"]),
                    count(tally["best_blow"]),
                    count(tally["spells"]),
                    count(tally["fallen"]),
                    load_by_name(battle.level->enemies, tally["met"], max_count),
                    load_by_name(battle.level->enemies, tally["leaks"], max_count)};
}

void load_towers(Battle& battle, const Field& list) {
    const std::vector<std::string> kinds = names_of(battle.level->towers.kinds);
    for (const Field& saved : list.items()) {
        std::optional<Tower>& place = battle.towers[index(saved["plot"], battle.towers.size())];
        if (place) {
            saved.fail("its plot already has a tower");
        }
        Tower tower{.kind = saved["kind"].choice(kinds),
                    .spent = count(saved["spent"]),
                    .cooldown = ticks(saved["cooldown"]),
                    .powers = load_cooldowns(saved["powers"]),
                    .targeting = static_cast<Targeting>(saved["targeting"].choice(targeting_names)),
                    .rally = position(saved["rally"]),
                    .disabled = ticks(saved["disabled"])};
        const std::vector<Ability>& abilities = battle.tower_kind(tower.kind).abilities;
        const std::vector<Field> ranks = saved["ranks"].items(max_abilities, max_abilities);
        for (std::size_t ability = 0; ability < max_abilities; ++ability) {
            tower.ranks.at(ability) =
                index(ranks[ability], ability < abilities.size() ? abilities[ability].ranks.size() + 1 : 1);
        }
        equip(battle, tower);
        place = std::move(tower);
    }
}

/// Appends a unit with all that both sides have in common, but for its position and its health.
template <class AnyUnit>
AnyUnit& load_unit(const Battle& battle, std::vector<AnyUnit>& units, const Field& saved, Names kinds) {
    const int id = saved["id"].integer(units.empty() ? 1 : units.back().id + 1, battle.last_id);
    if (battle.find_fighter(id) != nullptr) {
        saved["id"].fail("a fighter has this id");
    }
    AnyUnit& unit = units.emplace_back();
    unit.id = id;
    unit.kind = saved["kind"].choice(kinds);
    unit.foe = saved["foe"].integer(0, battle.last_id);
    unit.cooldown = ticks(saved["cooldown"]);
    unit.powers = load_cooldowns(saved["powers"]);
    for (const auto& [name, condition] : saved["conditions"].members()) {
        const auto status = std::find(status_names.begin(), status_names.end(), name) - status_names.begin();
        if (status == std::ssize(status_names)) {
            condition.fail("there is no such status");
        }
        unit.conditions.at(status) = {
            condition["strength"].integer(1, max_strength(static_cast<Status>(status))),
            condition["left"].integer(1, max_ticks)};
    }
    return unit;
}

/// The hero comes first, a tower's soldiers come in the order of their places, and all others are militia.
void check_allegiance(const Battle& battle, const Fighter& fighter, const Field& saved,
                      std::vector<int>& squads) {
    const bool hero = battle.level->hero != none && battle.fighters.size() == 1;
    if (hero ? fighter.kind != battle.level->hero || fighter.plot != none
             : battle.level->fighters[fighter.kind].hero()) {
        saved.fail("the level's hero, and no other, must be the first fighter");
    }
    if (fighter.plot != none) {
        const std::optional<Tower>& tower = battle.towers[fighter.plot];
        if (!tower || tower->figures->soldier != fighter.kind || fighter.place != squads[fighter.plot]++) {
            saved.fail("its plot has no place for this soldier");
        }
    }
    if ((fighter.stay > 0) != (!hero && fighter.plot == none)) {
        saved["stay"].fail("those that a spell brought, and no others, stay for a time");
    }
}

void load_fighters(Battle& battle, const Field& list) {
    const std::vector<std::string> kinds = names_of(battle.level->fighters);
    std::vector<int> squads(battle.towers.size());
    battle.fighters.clear();
    for (const Field& saved : list.items(battle.level->hero != none ? 1 : 0)) {
        Fighter& fighter = load_unit(battle, battle.fighters, saved, kinds);
        fighter.at = position(saved["at"]);
        fighter.doing = static_cast<Fighter::Doing>(saved["doing"].choice(Fighter::doing_names));
        fighter.plot = plot_of(battle, saved);
        fighter.place = index(saved["place"], max_squad);
        fighter.post = position(saved["post"]);
        fighter.faces_left = saved["faces_left"].boolean();
        fighter.stay = ticks(saved["stay"]);
        fighter.level = saved["level"].integer(
            1, static_cast<int>(battle.level->fighters[fighter.kind].levels.size()) + 1);
        fighter.experience = count(saved["experience"]);
        check_allegiance(battle, fighter, saved, squads);
        equip(battle, fighter);
        const bool fallen = fighter.doing == Fighter::Doing::fallen;
        fighter.health =
            fallen ? saved["health"].integer(0, 0) : saved["health"].integer(1, fighter.max_health);
        fighter.respawn = fallen && fighter.stay == 0 ? saved["respawn"].integer(1, max_ticks)
                                                      : saved["respawn"].integer(0, 0);
    }
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        if (const std::optional<Tower>& tower = battle.towers[plot];
            tower && tower->figures->soldiers != squads[plot]) {
            list.fail(fmt::format("the tower on plot {} keeps {} soldiers, not {}", plot,
                                  tower->figures->soldiers, squads[plot]));
        }
    }
}

void load_enemies(Battle& battle, const Field& list) {
    const std::vector<std::string> kinds = names_of(battle.level->enemies);
    const std::vector<std::string> routes = battle.level->site.route_names();
    for (const Field& saved : list.items()) {
        Enemy& enemy = load_unit(battle, battle.enemies, saved, kinds);
        enemy.vigour = saved["vigour"].integer(1, max_vigour);
        enemy.max_health = full_health(battle.kind_of(enemy), enemy.vigour);
        enemy.health = saved["health"].integer(1, enemy.max_health);
        enemy.route = saved["route"].choice(routes);
        enemy.distance = index(saved["distance"], battle.route_of(enemy).length());
        enemy.lane = load_point(saved["lane"], max_lane);
        enemy.at = battle.route_of(enemy).at(enemy.distance, enemy.leg) + enemy.lane;
        enemy.phase = index(saved["phase"], battle.kind_of(enemy).phases.size());
        enemy.phase_age = index(saved["phase_age"], battle.phase_of(enemy).ticks);
        enemy.casting = ticks(saved["casting"]);
        enemy.delayed = saved["delayed"].integer(0, max_delay);
        const Fighter* holder = battle.find_fighter(enemy.foe);
        if (enemy.foe != 0 && (holder == nullptr || holder->health == 0 || holder->foe != enemy.id)) {
            saved["foe"].fail("no such fighter holds this enemy");
        }
    }
}

void load_projectiles(Battle& battle, const Field& list) {
    const std::vector<std::string> towers = names_of(battle.level->towers.kinds);
    for (const Field& saved : list.items()) {
        const Shot shot = read_shot(saved["shot"]);
        const int plot = plot_of(battle, saved);
        battle.projectiles.push_back({.id = saved["id"].integer(1, battle.last_id),
                                      .shot = shot,
                                      .plot = plot,
                                      .tower = plot == none ? none : saved["tower"].choice(towers),
                                      .shooter = count(saved["shooter"]),
                                      .hostile = saved["hostile"].boolean(),
                                      .target = count(saved["target"]),
                                      .aloft = saved["aloft"].boolean(),
                                      .from = position(saved["from"]),
                                      .at = position(saved["at"]),
                                      .to = position(saved["to"]),
                                      .age = index(saved["age"], shot.flight)});
    }
}

void load_zones(Battle& battle, const Field& list) {
    for (const Field& saved : list.items()) {
        const Shot shot = read_shot(saved["shot"]);
        if (shot.lasts == 0) {
            saved["shot"].fail("this shot does not last");
        }
        battle.zones.push_back({saved["id"].integer(1, battle.last_id), shot, position(saved["at"]),
                                index(saved["age"], shot.lasts), saved["hostile"].boolean()});
    }
}

} // namespace

Battle load(const Field& saved) {
    require_version(saved, save_version);
    Battle battle(load_level(saved["level"]), 0);
    const Field state = saved["battle"];
    load_progress(battle, state);
    load_towers(battle, state["towers"]);
    load_fighters(battle, state["fighters"]);
    load_enemies(battle, state["enemies"]);
    load_projectiles(battle, state["projectiles"]);
    load_zones(battle, state["zones"]);
    return battle;
}

} // namespace fourcade::defense
