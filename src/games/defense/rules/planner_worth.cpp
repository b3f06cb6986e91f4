#include "games/defense/rules/planner_worth.hpp"

#include "games/defense/rules/enemies.hpp"
#include "games/defense/rules/figures.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// A tower that reaches this many pixels of a road is kept busy for as long as a file takes to go by.
constexpr int busy_road = 110;
/// Enemies meet and bunch up, so they are taken to be no further apart than this, in pixels.
constexpr int widest_spacing = 45;
constexpr int closest_spacing = 8;
/// How much road a blast clears, as a percentage of its radius: its width, and more where the road bends.
constexpr int blast_percent = 300;
/// What a wide swing gains because foes huddle round those who stop them, as a percentage.
constexpr int huddle = 70;
/// What each leap of lightning adds, as a percentage.
constexpr int leap_percent = 35;
/// How long a squad fights for once a file has all arrived, and how much it delays by, if it is sturdy.
constexpr int melee_seconds = 8;
constexpr int squad_delay = 16;
/// A file of this many is delayed half as much, since the rest walk by.
constexpr int squad_holds = 8;
/// A soldier who lasts this long against an enemy can stand up to it.
constexpr int sturdy_seconds = 20;
/// How much an effect that stopped its victims for good would delay by.
constexpr int effect_delay = 25;

/// A threat as a tower sees it.
struct Quarry {
    const EnemyKind& kind;
    const Group& group;
    std::int64_t health;

    std::int64_t ticks_to_pass() const { return std::int64_t{group.count - 1} * group.gap; }
};

/// The percentage of its way for which the enemy can be hit by this shot.
int exposure(const Shot& shot, const EnemyKind& enemy) {
    std::int64_t all = 0;
    std::int64_t open = 0;
    for (const Phase& phase : enemy.phases) {
        all += phase.ticks;
        open += !phase.burrowed && (phase.flying ? shot.hits_flyers : shot.hits_ground) ? phase.ticks : 0;
    }
    return static_cast<int>(open * 100 / all);
}

/// How many enemies one shot hurts, as a percentage.
std::int64_t crowd_percent(const Shot& shot, const Quarry& quarry) {
    const auto spacing =
        std::clamp<std::int64_t>(std::int64_t{quarry.group.gap} * quarry.kind.speed / ticks_per_second,
                                 closest_spacing, widest_spacing);
    const std::int64_t each = 100 + (shot.kind == ShotKind::blow && shot.area > 0 ? huddle : 0) +
                              shot.area * blast_percent / spacing + leap_percent * shot.jumps;
    const std::int64_t all = each * (100 + 75 * (shot.count - 1)) / 100;
    return std::min<std::int64_t>(all, 100 * (quarry.group.count + 1));
}

/// The damage that a shot does in a hundred seconds, loosed every `reload` ticks.
std::int64_t firepower(const Shot& shot, int reload, const Quarry& quarry) {
    const auto strength = [&](Status status) {
        return shot.effect && shot.effect->status == status ? shot.effect->strength : 0;
    };
    const int strikes = shot.lasts > 0 ? std::max(1, shot.lasts / shot.pulse / 2) : 1;
    std::int64_t blow =
        std::int64_t{strikes} * damage_taken(quarry.kind, shot.type, (shot.least + shot.most) / 2,
                                             strength(Status::sundered) * 3 / 2);
    if (shot.effect) {
        blow += std::int64_t{strength(Status::poisoned)} * std::min(shot.effect->lasts, 2 * reload) /
                ticks_per_second;
    }
    // What the last blow does beyond the kill is wasted.
    const std::int64_t health = quarry.health;
    const std::int64_t useful = std::min(health * 100, blow * health * 300 / (health * 3 + blow));
    return useful * crowd_percent(shot, quarry) / 100 * exposure(shot, quarry.kind) / 100 * ticks_per_second /
           reload;
}

int delay_by(const Shot& shot, int reload, const Quarry& quarry) {
    if (!shot.effect) {
        return 0;
    }
    const Effect& effect = *shot.effect;
    const bool stuns = effect.status == Status::stunned && !quarry.kind.boss;
    const int hold = effect.status == Status::slowed ? effect.strength : (stuns ? 100 : 0);
    const std::int64_t share =
        std::min(reload, effect.lasts + shot.lasts) * std::int64_t{effect.chance} / reload;
    const std::int64_t crowd = std::min<std::int64_t>(crowd_percent(shot, quarry), 300);
    return static_cast<int>(share * hold * crowd * exposure(shot, quarry.kind) * effect_delay / 200'000'000);
}

/// Its toll is that of one second.
Worth worth_of_arms(const Attack& attack, const std::vector<Power>& powers, const Quarry& quarry) {
    Worth worth{firepower(attack.shot, attack.reload, quarry), delay_by(attack.shot, attack.reload, quarry)};
    for (const Power& power : powers) {
        if (power.kind == Power::Kind::shoot) {
            worth.toll += firepower(power.shot, power.cooldown, quarry);
            worth.delay += delay_by(power.shot, power.cooldown, quarry);
        }
    }
    return worth;
}

/// How well the soldier stands up to the enemy, as a percentage.
int sturdiness(const FighterKind& soldier, const EnemyKind& enemy) {
    const Shot& blow = enemy.melee.shot;
    std::int64_t health = soldier.health;
    for (const Power& power : soldier.powers) {
        health += power.kind == Power::Kind::heal ? power.amount * 3 : 0;
    }
    const std::int64_t ticks =
        health * enemy.melee.reload / damage_taken(soldier, blow.type, (blow.least + blow.most) / 2);
    return static_cast<int>(ticks * 150 / (ticks + std::int64_t{sturdy_seconds} * ticks_per_second));
}

/// The percentage more damage that a squad deals for its own powers, taken to be always in force.
int heart_of(const FighterKind& soldier) {
    int heart = 0;
    for (const Power& power : soldier.powers) {
        if (power.effect && power.effect->status == Status::heartened) {
            heart = std::max(heart, power.effect->strength);
        }
    }
    return heart;
}

Worth worth_of_squad(const FighterKind& soldier, int count, const Quarry& quarry) {
    const int sturdy = sturdiness(soldier, quarry.kind);
    const int held = exposure(soldier.melee.shot, quarry.kind);
    const std::int64_t thorns =
        std::int64_t{soldier.thorns} * held * ticks_per_second / quarry.kind.melee.reload;
    const std::int64_t each =
        worth_of_arms(soldier.melee, soldier.powers, quarry).toll * (100 + heart_of(soldier)) / 100 + thorns;
    const int engaged = 100 * squad_holds / (squad_holds + quarry.group.count);
    const std::int64_t ticks = melee_seconds * ticks_per_second + quarry.ticks_to_pass() * sturdy / 100;
    return {each * count * ticks / ticks_per_second * (50 + sturdy) / 150,
            squad_delay * sturdy * held * engaged / 1'000'000};
}

Worth worth_of_tower(const TowerKind& tower, int road, const Quarry& quarry) {
    const Worth second = worth_of_arms(tower, tower.powers, quarry);
    const std::int64_t ticks = road * ticks_per_second / quarry.kind.speed +
                               quarry.ticks_to_pass() * std::min(road, busy_road) / busy_road;
    return {second.toll * ticks / ticks_per_second, second.delay};
}

} // namespace

std::vector<Point> road_points(const Route& route) {
    std::vector<Point> points;
    for (int distance = 0; distance < route.length(); distance += road_stride * fine) {
        points.push_back(route.at(distance));
    }
    return points;
}

std::vector<Worth> worths_of(const Level& level, const TowerKind& kind, Ranks ranks,
                             std::span<const Threat> threats, std::span<const int> roads) {
    const TowerKind tower = equipped(kind, ranks);
    const FighterKind soldier =
        kind.shoots() ? FighterKind{} : equipped(level.fighters[kind.soldier], kind, ranks);
    std::vector<Worth> all(threats.size());
    std::transform(threats.begin(), threats.end(), all.begin(), [&](const Threat& threat) {
        const EnemyKind& enemy = level.enemies[threat.group.enemy];
        const Quarry quarry{enemy, threat.group, full_health(enemy, threat.vigour)};
        const int road = roads[threat.group.route];
        if (road == 0) {
            return Worth{};
        }
        return kind.shoots() ? worth_of_tower(tower, road, quarry)
                             : worth_of_squad(soldier, kind.soldiers, quarry);
    });
    return all;
}

} // namespace fourcade::defense
