#include "games/defense/rules/planner_tactics.hpp"

#include "games/defense/rules/planner.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// Lengths are in pixels. Fighters stop enemies that pass this near, and are not moved by less.
constexpr int guarded = 20;
/// An enemy this near to the gate is worth any spell.
constexpr int alarming = 160;
/// The hero would rather fight where towers worth this much gold can help.
constexpr int hero_cover = 100;
/// A shot is kept for a crowd on which it would do this many times its damage, as a percentage.
constexpr int worthy_strike = 250;

Point in_pixels(Point point) {
    return {point.x / fine, point.y / fine};
}

/// The gold that went into the towers which can shoot at this point.
std::int64_t fire_at(const Battle& battle, Point point) {
    std::int64_t gold = 0;
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        const std::optional<Tower>& tower = battle.towers[plot];
        if (tower && tower->figures->shoots() && within(battle.plot_at(plot), tower->figures->range, point)) {
            gold += tower->spent;
        }
    }
    return gold;
}

struct Road {
    std::vector<Point> points;
    /// The health that will walk it, counting less the later it comes.
    std::int64_t traffic = 0;
};

std::vector<Road> roads_of(const Battle& battle) {
    std::vector<Road> roads;
    for (const Route& route : battle.level->site.routes) {
        roads.push_back({route.air() ? std::vector<Point>{} : road_points(route), 1});
    }
    for (const Threat& threat : threats_ahead(battle)) {
        const EnemyKind& kind = battle.level->enemies[threat.group.enemy];
        roads[threat.group.route].traffic +=
            kind.flying ? 0
                        : std::int64_t{kind.health} * threat.group.count / (1 + threat.ahead * threat.ahead);
    }
    return roads;
}

std::int64_t value_as_post(const Battle& battle, const std::vector<Road>& roads, Point post) {
    constexpr int own_fire = 100;
    std::int64_t traffic = 0;
    for (const Road& road : roads) {
        const bool passes = std::any_of(road.points.begin(), road.points.end(),
                                        [&](Point point) { return within(post, guarded, point); });
        traffic += passes ? road.traffic : 0;
    }
    return traffic * (own_fire + fire_at(battle, post));
}

Point position_in(const Battle& battle, const Enemy& enemy, int ticks) {
    return battle.route_of(enemy).at(enemy.distance + battle.speed_of(enemy) * ticks);
}

/// Of those that a fighter could stop, or with `flyers` shoot, the one nearest to the gate.
const Enemy* leader(const Battle& battle, bool flyers) {
    const Enemy* first = nullptr;
    for (const Enemy& enemy : battle.enemies) {
        const bool reachable = !battle.route_of(enemy).air() && (flyers || !battle.airborne(enemy));
        if (reachable && (first == nullptr || battle.way_left(enemy) < battle.way_left(*first))) {
            first = &enemy;
        }
    }
    return first;
}

/// The first point on the enemy's way that the hero can reach before it does, under fire if there is time.
Point meeting_point(const Battle& battle, const Fighter& hero, const Enemy& enemy) {
    constexpr int longest_chase = 12;
    Point point = enemy.at;
    for (int seconds = 1; seconds <= longest_chase; ++seconds) {
        point = position_in(battle, enemy, seconds * ticks_per_second);
        if (within(hero.at, hero.figures->speed * seconds, point) &&
            (fire_at(battle, point) >= hero_cover || battle.way_left(enemy) < enemy.distance)) {
            break;
        }
    }
    return point;
}

std::optional<Command> strike_order(const Battle& battle, int spell, const Shot& shot) {
    const int damage = (shot.least + shot.most) / 2;
    std::vector<std::pair<Point, std::int64_t>> marks;
    for (const Enemy& enemy : battle.enemies) {
        if (!battle.phase_of(enemy).burrowed && (shot.hits_flyers || !battle.airborne(enemy))) {
            const bool urgent = battle.way_left(enemy) < alarming * fine || battle.kind_of(enemy).boss;
            marks.emplace_back(position_in(battle, enemy, shot.flight),
                               std::int64_t{std::min(enemy.health, damage)} * (urgent ? 6 : 1));
        }
    }
    std::optional<Command> best;
    std::int64_t best_harm = std::int64_t{damage} * worthy_strike / 100;
    for (const auto& centre : marks) {
        std::int64_t harm = 0;
        for (const auto& mark : marks) {
            harm += within(centre.first, shot.area, mark.first) ? mark.second : 0;
        }
        if (harm > best_harm) {
            best = Command::cast(spell, in_pixels(centre.first));
            best_harm = harm;
        }
    }
    return best;
}

std::optional<Command> reinforcement_order(const Battle& battle, int spell) {
    const Enemy* enemy = leader(battle, false);
    if (enemy == nullptr) {
        return std::nullopt;
    }
    const Point ahead = position_in(battle, *enemy, ticks_per_second);
    const bool of_use = fire_at(battle, ahead) > 0 || battle.way_left(*enemy) < enemy->distance;
    return of_use ? std::optional(Command::cast(spell, in_pixels(ahead))) : std::nullopt;
}

} // namespace

std::vector<Command> rally_orders(const Battle& battle) {
    const std::vector<Road> roads = roads_of(battle);
    std::vector<Command> orders;
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        const std::optional<Tower>& tower = battle.towers[plot];
        if (!tower || tower->figures->shoots()) {
            continue;
        }
        // Soldiers on the move stop nobody, so a new post must be clearly better.
        std::int64_t best_value = value_as_post(battle, roads, tower->rally) * 5 / 4;
        std::optional<Point> best;
        for (const Road& road : roads) {
            for (const Point point : road.points) {
                const bool in_range = within(battle.plot_at(plot), tower->figures->range, point);
                if (const std::int64_t value = in_range ? value_as_post(battle, roads, point) : 0;
                    value > best_value) {
                    best = point;
                    best_value = value;
                }
            }
        }
        if (best) {
            orders.push_back(Command::rally(plot, in_pixels(*best)));
        }
    }
    return orders;
}

std::optional<Command> hero_order(const Battle& battle) {
    const Fighter* hero = battle.hero();
    if (hero == nullptr || hero->doing == Fighter::Doing::fallen) {
        return std::nullopt;
    }
    const std::optional<Attack>& bow = hero->figures->ranged;
    const Enemy* enemy = leader(battle, bow && bow->shot.hits_flyers);
    if (enemy == nullptr) {
        return std::nullopt;
    }
    const bool busy = hero->foe != 0 && battle.way_left(*enemy) > alarming * fine;
    const int reach = bow ? bow->range : hero->figures->reach;
    if (busy || hero->foe == enemy->id || within(hero->post, reach, enemy->at)) {
        return std::nullopt;
    }
    const Point meeting = meeting_point(battle, *hero, *enemy);
    return within(hero->post, guarded, meeting) ? std::nullopt
                                                : std::optional(Command::move_hero(in_pixels(meeting)));
}

std::optional<Command> spell_order(const Battle& battle) {
    for (int spell = 0; spell < static_cast<int>(battle.spells.size()); ++spell) {
        if (battle.spells[spell] > 0) {
            continue;
        }
        const std::optional<Shot>& shot = battle.level->spells[spell].shot;
        if (const std::optional<Command> order =
                shot ? strike_order(battle, spell, *shot) : reinforcement_order(battle, spell)) {
            return order;
        }
    }
    return std::nullopt;
}

} // namespace fourcade::defense
