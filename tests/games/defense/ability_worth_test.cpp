// What the shipped abilities add for their gold, measured over a whole level's waves.
#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/rules/commands.hpp"
#include "games/defense/rules/planner_worth.hpp"
#include "games/defense/rules/tick.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

namespace fourcade::defense {
namespace {

/// Those with most road in an ordinary tower's range come first.
std::vector<int> plots_by_road(const Battle& battle) {
    std::vector<int> road(battle.towers.size());
    for (const Route& route : battle.level->site.routes) {
        for (const Point point : road_points(route)) {
            for (int plot = 0; plot < battle.plot_count(); ++plot) {
                road[plot] += within(battle.plot_at(plot), 85, point) ? 1 : 0;
            }
        }
    }
    std::vector<int> plots(road.size());
    std::iota(plots.begin(), plots.end(), 0);
    std::stable_sort(plots.begin(), plots.end(), [&](int a, int b) { return road[a] > road[b]; });
    return plots;
}

void build_up(Battle& battle, int plot, const std::string& family, const std::string& last) {
    for (const std::string& kind : {family + "-1", family + "-2", family + "-3", last}) {
        perform(battle, Command::buy(plot, index_of(battle.level->towers.kinds, kind)));
    }
    REQUIRE(battle.towers[plot]->figures->name == last);
}

/// The health that the foes lose, until they fall or reach the gate.
std::int64_t harm_done(Battle battle) {
    std::int64_t harm = 0;
    perform(battle, Command::call_wave());
    while (!battle.result) {
        for (const Event& event : tick(battle)) {
            if (const auto* died = std::get_if<Died>(&event)) {
                harm += died->enemy.max_health;
            } else if (const auto* leaked = std::get_if<Leaked>(&event)) {
                harm += leaked->enemy.max_health - leaked->enemy.health;
            }
        }
    }
    return harm;
}

/// By ability: the harm that its ranks add for each gold, beside two plain towers and any soldiers' hero.
std::map<std::string, double> worths(const std::string& family, const std::string& tower) {
    Battle plain = make_battle(test::shipped_assets(), {.level = "drakes-eyrie"}, 1);
    plain.gold = 100'000;
    plain.lives = 100'000;
    const std::vector<int> plots = plots_by_road(plain);
    build_up(plain, plots[0], family, tower);
    build_up(plain, plots[1], "mage", "mage-3");
    build_up(plain, plots[2], "archer", "archer-3");
    const Tower& built = *plain.towers[plots[0]];
    if (!built.figures->shoots()) {
        perform(plain, Command::move_hero({built.rally.x / fine, built.rally.y / fine}));
    }
    const std::int64_t base = harm_done(plain);
    std::map<std::string, double> all;
    for (const Ability& ability : built.figures->abilities) {
        Battle taught = plain;
        const Command learn = Command::learn(plots[0], index_of(built.figures->abilities, ability.name));
        while (allowed(taught, learn)) {
            perform(taught, learn);
        }
        all[ability.name] = static_cast<double>(harm_done(taught) - base) / (plain.gold - taught.gold);
    }
    return all;
}

} // namespace

TEST_CASE("Mend repays its gold about as well as Bulwark") {
    const std::map<std::string, double> worth = worths("barracks", "wardens");
    CHECK(worth.at("mend") > worth.at("bulwark") * 3 / 4);
}

TEST_CASE("on a level of flyers, Flak repays its gold better than Salvo") {
    const std::map<std::string, double> worth = worths("artillery", "missile");
    CHECK(worth.at("flak") > worth.at("salvo") * 5 / 4);
}

} // namespace fourcade::defense
