#include "app/bench.hpp"
#include "games/defense/rules/commands.hpp"
#include "games/defense/rules/enemies.hpp"
#include "games/defense/rules/fighters.hpp"
#include "games/defense/rules/tick.hpp"
#include "games/defense/rules/towers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <numeric>

namespace fourcade {
namespace {

using namespace defense;

constexpr int roads = 4;
constexpr int warm_up_steps = 5 * ticks_per_second;
constexpr int timed_steps = 4 * ticks_per_second;
constexpr int replays = 3;

/// Straight roads across the whole field, with the plots spread evenly along them.
SharedLevel open_field(const defense::Level& shipped, int plots) {
    Site site;
    const int along = plots / roads;
    for (int road = 0; road < roads; ++road) {
        const int y = (2 * road + 1) * field_size.h / (2 * roads);
        site.routes.emplace_back(std::to_string(road), std::vector<Point>{{0, y}, {field_size.w, y}});
        for (int plot = 0; plot < along; ++plot) {
            site.plots.push_back({(2 * plot + 1) * field_size.w / (2 * along), y + 25});
        }
    }
    TableFiles files = shipped.files;
    files.waves = Field::parse(fmt::format(R"({{"gold": 0, "lives": 1000, "star-lives": [1, 1],
        "waves": [{{"groups": [{{"enemy": {}, "count": 1}}]}}]}})",
                                           Json(shipped.enemies.front().name).dump()),
                               "the benchmark");
    return std::make_shared<const defense::Level>("bench", std::move(site), std::move(files));
}

/// A battle of every kind of tower, with every ability, against every kind of enemy but bosses. The enemies
/// that die or leak are replaced, so that it stays as large and as busy.
class Siege {
public:
    Siege(const defense::Level& shipped, int towers, std::size_t enemies)
        : battle_(open_field(shipped, towers), 1), enemies_(enemies) {
        for (int plot = 0; plot < towers; ++plot) {
            build(plot, plot % static_cast<int>(shipped.towers.kinds.size()));
        }
    }

    /// Returns its cost in nanoseconds.
    std::int64_t step() {
        replenish();
        const auto start = std::chrono::steady_clock::now();
        events_.clear();
        tick(battle_, events_);
        return std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
    }

    std::string name() const { return fmt::format("{} enemies, {} towers", enemies_, battle_.plot_count()); }

private:
    void build(int plot, int kind) {
        Tower& tower = battle_.towers[plot].emplace(Tower{.kind = kind});
        const std::vector<Ability>& abilities = battle_.tower_kind(kind).abilities;
        for (std::size_t ability = 0; ability < abilities.size(); ++ability) {
            tower.ranks.at(ability) = static_cast<int>(abilities[ability].ranks.size());
        }
        equip(battle_, tower);
        tower.rally = destination(battle_, Command::rally(plot, battle_.level->site.plots[plot])) * fine;
        man(battle_, plot, events_);
    }

    void replenish() {
        battle_.lives = max_count;
        battle_.enemies.resize(std::min(battle_.enemies.size(), enemies_));
        while (battle_.enemies.size() < enemies_) {
            const int kind = battle_.random.below(static_cast<int>(battle_.level->enemies.size()));
            const int road = battle_.random.below(roads);
            const int distance = battle_.random.below(field_size.w * fine);
            // Bosses would outlive the rest and become the whole crowd, putting every tower to sleep.
            if (!battle_.level->enemies[kind].boss || enemies_are_all_bosses()) {
                spawn(battle_, {kind, road, distance}, events_);
            }
        }
    }

    bool enemies_are_all_bosses() const {
        const std::vector<EnemyKind>& kinds = battle_.level->enemies;
        return std::all_of(kinds.begin(), kinds.end(), [](const EnemyKind& kind) { return kind.boss; });
    }

    Battle battle_;
    std::size_t enemies_;
    Events events_;
};

/// The mean, so that the dear steps count. Each step is played several times and its least cost is kept,
/// which leaves out what other programs take.
Cost cost_of_a_step(Siege siege) {
    for (int step = 0; step < warm_up_steps; ++step) {
        siege.step();
    }
    std::vector<std::int64_t> least(timed_steps, INT64_MAX);
    for (int replay = 0; replay < replays; ++replay) {
        Siege copy = siege;
        for (std::int64_t& cost : least) {
            cost = std::min(cost, copy.step());
        }
    }
    return {siege.name(), std::accumulate(least.begin(), least.end(), std::int64_t{0}) / timed_steps};
}

} // namespace

Figures bench_crowded_battle(const AssetStack& assets, const std::vector<Game>& /*games*/) {
    const SharedLevel shipped = read_level(assets, campaign_levels(assets).front());
    return {
        {"crowded-battle", cost_of_a_step({*shipped, 200, 2000}), cost_of_a_step({*shipped, 20, 200}), 15}};
}

} // namespace fourcade
