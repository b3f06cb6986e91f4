#include "games/defense/rules/projectiles.hpp"

#include "games/defense/rules/combat.hpp"
#include "games/defense/rules/figures.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// In pixels: how far a missile that has lost its target looks for another, and how far lightning leaps.
constexpr int missile_sight = 50;
constexpr int leap_length = 44;
/// The percentage of its force that a shot keeps at each leap.
constexpr int leap_percent = 70;

Point stray(Battle& battle, const Shot& shot) {
    Point offset;
    if (shot.scatter > 0) {
        offset.x = battle.random.between(-shot.scatter * fine, shot.scatter * fine);
        offset.y = battle.random.between(-shot.scatter * fine, shot.scatter * fine) * slant_percent / 100;
    }
    return offset;
}

/// Where the target will be if it keeps its pace, as well as this shot can tell.
Point predicted(const Battle& battle, const Enemy& target, const Shot& shot) {
    const std::int64_t travel = std::int64_t{battle.speed_of(target)} * shot.flight;
    const int ahead = static_cast<int>(std::min(travel, std::int64_t{shot.lead} * fine));
    return battle.route_of(target).at(target.distance + ahead) + target.lane;
}

struct Aim {
    Point to;
    int target = 0;
    bool aloft = false;
};

Aim aim_at(const Battle& battle, const Enemy& enemy, const Shot& shot) {
    return {shot.homes() ? enemy.at : predicted(battle, enemy, shot), enemy.id, battle.airborne(enemy)};
}

Aim aim_at(const Battle&, const Fighter& fighter, const Shot&) {
    return {fighter.at, fighter.id};
}

void launch(Battle& battle, const Source& source, const Shot& shot, Aim aim, Events& events) {
    if (shot.kind == ShotKind::shockwave) {
        aim.to = source.at;
    } else if (!shot.homes()) {
        aim.to = aim.to + stray(battle, shot);
    }
    battle.projectiles.push_back({.id = ++battle.last_id,
                                  .shot = shot,
                                  .plot = source.plot,
                                  .tower = source.tower,
                                  .shooter = source.unit,
                                  .hostile = source.hostile,
                                  .target = aim.target,
                                  .aloft = aim.aloft,
                                  .from = source.at,
                                  .at = source.at,
                                  .to = aim.to});
    scale_damage(battle.projectiles.back().shot, source.force);
    events.emplace_back(Fired{battle.projectiles.back()});
}

template <class AnyUnit>
std::optional<Point> volley(Battle& battle, const Source& source, const Shot& shot,
                            const std::vector<AnyUnit*>& targets, Events& events) {
    if (targets.empty()) {
        return std::nullopt;
    }
    for (int index = 0; index < shot.count; ++index) {
        launch(battle, source, shot, aim_at(battle, *targets[index % targets.size()], shot), events);
    }
    return targets.front()->at;
}

void steer(Battle& battle, Projectile& projectile) {
    if (projectile.hostile) {
        if (const Fighter* target = battle.find_fighter(projectile.target);
            target != nullptr && target->health > 0) {
            projectile.to = target->at;
        }
        return;
    }
    const Shot& shot = projectile.shot;
    const Enemy* target = battle.find_enemy(projectile.target);
    if (target != nullptr && !exposed(battle, *target, shot)) {
        target = nullptr;
    }
    if (target == nullptr && shot.kind == ShotKind::missile) {
        std::vector<Enemy*> others = enemies_within(battle, shot, projectile.to, missile_sight, Reach::feet);
        keep_best(battle, others, 1, Targeting::first);
        target = others.empty() ? nullptr : others.front();
    }
    if (target != nullptr) {
        projectile.target = target->id;
        projectile.aloft = battle.airborne(*target);
        projectile.to = target->at;
    }
}

std::vector<Enemy*> enemies_hit(Battle& battle, const Projectile& projectile) {
    const Shot& shot = projectile.shot;
    if (shot.homes() && shot.area == 0) {
        Enemy* target = battle.find_enemy(projectile.target);
        return target != nullptr && exposed(battle, *target, shot) ? std::vector{target}
                                                                   : std::vector<Enemy*>{};
    }
    std::vector<Enemy*> under = enemies_within(battle, shot, projectile.to, shot.area, Reach::body);
    if (shot.area == 0) {
        std::erase_if(under, [&](const Enemy* enemy) { return battle.airborne(*enemy) != projectile.aloft; });
        keep_best(battle, under, 1, Targeting::first);
    }
    return under;
}

/// Adds those that it leaps to, to those that it has hit.
void leap(Battle& battle, const Projectile& projectile, std::vector<Enemy*>& hit, Events& events) {
    Force force{projectile.shooter};
    for (int jump = 0; jump < projectile.shot.jumps; ++jump) {
        const Enemy& from = *hit.back();
        std::vector<Enemy*> next = enemies_within(battle, projectile.shot, from.at, leap_length, Reach::feet);
        std::erase_if(
            next, [&](const Enemy* enemy) { return std::find(hit.begin(), hit.end(), enemy) != hit.end(); });
        keep_nearest(next, 1, from.at);
        if (next.empty()) {
            return;
        }
        events.emplace_back(Arced{from, *next.front()});
        force.percent = force.percent * leap_percent / 100;
        strike(battle, *next.front(), projectile.shot, force, events);
        hit.push_back(next.front());
    }
}

template <class AnyUnit>
void strike_all(Battle& battle, const std::vector<AnyUnit*>& victims, const Shot& shot, int shooter,
                Events& events) {
    for (AnyUnit* victim : victims) {
        strike(battle, *victim, shot, {shooter}, events);
    }
}

void land_among_enemies(Battle& battle, const Projectile& projectile, Events& events) {
    std::vector<Enemy*> hit = enemies_hit(battle, projectile);
    events.emplace_back(Landed{projectile, static_cast<int>(hit.size())});
    strike_all(battle, hit, projectile.shot, projectile.shooter, events);
    if (!hit.empty()) {
        leap(battle, projectile, hit, events);
    }
    const auto felled =
        std::count_if(hit.begin(), hit.end(), [](const Enemy* enemy) { return enemy->health == 0; });
    battle.tally.best_blow = std::max(battle.tally.best_blow, static_cast<int>(felled));
    if (projectile.shot.kind == ShotKind::arrow) {
        count_up(battle.tally.arrows);
        count_up(battle.tally.misses, hit.empty() ? 1 : 0);
    }
}

void land_among_fighters(Battle& battle, const Projectile& projectile, Events& events) {
    std::vector<Fighter*> hit = fighters_within(battle, projectile.to, projectile.shot.area, Reach::body);
    if (projectile.shot.area == 0) {
        keep_nearest(hit, 1, projectile.to);
    }
    events.emplace_back(Landed{projectile, static_cast<int>(hit.size())});
    strike_all(battle, hit, projectile.shot, projectile.shooter, events);
}

void land(Battle& battle, const Projectile& projectile, Events& events) {
    if (projectile.shot.lasts > 0) {
        battle.zones.push_back({.id = projectile.id,
                                .shot = projectile.shot,
                                .at = projectile.to,
                                .hostile = projectile.hostile});
        events.emplace_back(Landed{projectile, 0});
    } else if (projectile.hostile) {
        land_among_fighters(battle, projectile, events);
    } else {
        land_among_enemies(battle, projectile, events);
    }
}

void pulse(Battle& battle, const Zone& zone, Events& events) {
    events.emplace_back(Pulsed{zone});
    if (zone.hostile) {
        strike_all(battle, fighters_within(battle, zone.at, zone.shot.area, Reach::body), zone.shot, 0,
                   events);
    } else {
        strike_all(battle, enemies_within(battle, zone.shot, zone.at, zone.shot.area, Reach::body), zone.shot,
                   0, events);
    }
}

} // namespace

Source Source::of(const Enemy& enemy) {
    return {.at = enemy.at, .unit = enemy.id, .hostile = true, .force = Force::of(enemy).percent};
}

Source Source::of(const Fighter& fighter) {
    return {.at = fighter.at, .unit = fighter.id, .force = Force::of(fighter).percent};
}

std::optional<Point> shoot(Battle& battle, const Source& source, const Shot& shot, int range,
                           Events& events) {
    if (source.hostile) {
        std::vector<Fighter*> targets = fighters_within(battle, source.at, range, Reach::feet);
        keep_nearest(targets, shot.count, source.at);
        return volley(battle, source, shot, targets, events);
    }
    std::vector<Enemy*> targets = enemies_within(battle, shot, source.at, range, Reach::feet);
    keep_best(battle, targets, shot.count, source.rule);
    return volley(battle, source, shot, targets, events);
}

void drop(Battle& battle, const Shot& shot, Point at, Events& events) {
    for (int index = 0; index < shot.count; ++index) {
        launch(battle, {.at = at}, shot, {at}, events);
    }
}

void fly_projectiles(Battle& battle, Events& events) {
    for (Projectile& projectile : battle.projectiles) {
        if (projectile.shot.homes()) {
            steer(battle, projectile);
        }
        const int left = projectile.shot.flight - projectile.age;
        const Point way = projectile.to - projectile.at;
        projectile.at = projectile.at + Point{way.x / left, way.y / left};
        if (++projectile.age == projectile.shot.flight) {
            land(battle, projectile, events);
        }
    }
    std::erase_if(battle.projectiles,
                  [](const Projectile& projectile) { return projectile.age == projectile.shot.flight; });
}

void work_zones(Battle& battle, Events& events) {
    for (Zone& zone : battle.zones) {
        if (zone.age % zone.shot.pulse == 0) {
            pulse(battle, zone, events);
        }
        if (++zone.age == zone.shot.lasts) {
            events.emplace_back(Faded{zone});
        }
    }
    std::erase_if(battle.zones, [](const Zone& zone) { return zone.age == zone.shot.lasts; });
}

} // namespace fourcade::defense
