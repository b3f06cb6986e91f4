#include "games/defense/rules/save.hpp"

#include "games/defense/rules/table_parts.hpp"

namespace fourcade::defense {
namespace {

template <class List, class Enum>
std::string_view name_in(const List& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

Json plot_or_null(int plot) {
    return plot == none ? Json() : Json(plot);
}

/// An object of the counts that are not zero, by their kinds' names.
template <class Kind>
Json by_name(const std::vector<Kind>& kinds, const std::vector<int>& counts) {
    Json object = Json::object();
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (counts[kind] != 0) {
            object.set(kinds[kind].name, counts[kind]);
        }
    }
    return object;
}

Json describe_towers(const Battle& battle) {
    Json list = Json::array();
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        if (const std::optional<Tower>& tower = battle.towers[plot]) {
            list.push(Json::object({{"plot", plot},
                                    {"kind", tower->figures->name},
                                    {"spent", tower->spent},
                                    {"cooldown", tower->cooldown},
                                    {"ranks", Json::array_of(tower->ranks)},
                                    {"powers", Json::array_of(tower->powers)},
                                    {"targeting", name_in(targeting_names, tower->targeting)},
                                    {"rally", save_point(tower->rally)},
                                    {"disabled", tower->disabled}}));
        }
    }
    return list;
}

Json describe_unit(const Unit& unit, const UnitKind& kind) {
    Json conditions = Json::object();
    for (std::size_t status = 0; status < status_names.size(); ++status) {
        if (const Condition& condition = unit.conditions.at(status); condition.left > 0) {
            conditions.set(status_names.at(status),
                           Json::object({{"strength", condition.strength}, {"left", condition.left}}));
        }
    }
    return Json::object({{"id", unit.id},
                         {"kind", kind.name},
                         {"at", save_point(unit.at)},
                         {"health", unit.health},
                         {"max_health", unit.max_health},
                         {"foe", unit.foe},
                         {"cooldown", unit.cooldown},
                         {"powers", Json::array_of(unit.powers)},
                         {"conditions", conditions}});
}

Json describe_enemy(const Battle& battle, const Enemy& enemy) {
    Json json = describe_unit(enemy, battle.kind_of(enemy));
    json.set("vigour", enemy.vigour)
        .set("route", battle.route_of(enemy).name())
        .set("distance", enemy.distance)
        .set("lane", save_point(enemy.lane))
        .set("phase", enemy.phase)
        .set("phase_age", enemy.phase_age)
        .set("casting", enemy.casting)
        .set("delayed", enemy.delayed);
    return json;
}

Json describe_fighter(const Fighter& fighter) {
    Json json = describe_unit(fighter, *fighter.figures);
    json.set("doing", name_in(Fighter::doing_names, fighter.doing))
        .set("plot", plot_or_null(fighter.plot))
        .set("place", fighter.place)
        .set("post", save_point(fighter.post))
        .set("faces_left", fighter.faces_left)
        .set("respawn", fighter.respawn)
        .set("stay", fighter.stay)
        .set("level", fighter.level)
        .set("experience", fighter.experience);
    return json;
}

Json describe_projectile(const Battle& battle, const Projectile& projectile) {
    return Json::object(
        {{"id", projectile.id},
         {"shot", write_shot(projectile.shot)},
         {"plot", plot_or_null(projectile.plot)},
         {"tower", projectile.tower == none ? Json() : Json(battle.tower_kind(projectile.tower).name)},
         {"shooter", projectile.shooter},
         {"hostile", projectile.hostile},
         {"target", projectile.target},
         {"aloft", projectile.aloft},
         {"from", save_point(projectile.from)},
         {"at", save_point(projectile.at)},
         {"to", save_point(projectile.to)},
         {"age", projectile.age}});
}

Json describe_zone(const Zone& zone) {
    return Json::object({{"id", zone.id},
                         {"shot", write_shot(zone.shot)},
                         {"at", save_point(zone.at)},
                         {"age", zone.age},
                         {"hostile", zone.hostile}});
}

Json describe_tally(const Battle& battle) {
    const Tally& tally = battle.tally;
    return Json::object({{"kills", tally.kills},
                         {"arrows", tally.arrows},
                         {"misses", tally.misses},
                         {"early_calls", tally.early_calls},
                         {"best_blow", tally.best_blow},
                         {"spells", tally.spells},
                         {"fallen", tally.fallen},
                         {"met", by_name(battle.level->enemies, tally.met)},
                         {"leaks", by_name(battle.level->enemies, tally.leaks)}});
}

} // namespace

Json describe(const Battle& battle) {
    const auto enemy = [&](const Enemy& item) { return describe_enemy(battle, item); };
    const auto projectile = [&](const Projectile& item) { return describe_projectile(battle, item); };
    return Json::object({{"tick", battle.tick},
                         {"gold", battle.gold},
                         {"lives", battle.lives},
                         {"score", battle.score},
                         {"wave", battle.wave},
                         {"wave_age", battle.wave_age},
                         {"result", battle.result ? Json(name_in(result_names, *battle.result)) : Json()},
                         {"towers", describe_towers(battle)},
                         {"enemies", Json::array_of(battle.enemies, enemy)},
                         {"fighters", Json::array_of(battle.fighters, describe_fighter)},
                         {"projectiles", Json::array_of(battle.projectiles, projectile)},
                         {"zones", Json::array_of(battle.zones, describe_zone)},
                         {"cooldowns", by_name(battle.level->spells, battle.spells)},
                         {"tally", describe_tally(battle)},
                         {"last_id", battle.last_id},
                         {"random", battle.random.save()}});
}

Json save(const Battle& battle) {
    Json saved = Json::object({{"version", save_version}});
    saved.set("level", save_level(*battle.level)).set("battle", describe(battle));
    return saved;
}

} // namespace fourcade::defense
