#include "games/fruit/view/orchard/orchard_mode.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"
#include "games/fruit/rules/orchard_bots.hpp"
#include "games/fruit/rules/orchard_save.hpp"
#include "games/fruit/view/map/map_chart.hpp"
#include "games/fruit/view/map/map_scene.hpp"

namespace fourcade::fruit {

Mode orchard_mode() {
    return {.id = "orchard",
            .lobby = [](Arcade& arcade, const Game& game,
                        const Mode& mode) { return make_orchard_map(arcade, game, mode); },
            .card_stat = "orchard-stars"};
}

std::vector<Level> orchard_levels(const AssetStack& assets) {
    std::vector<Level> levels;
    for (const std::string& id : orchard::stage_ids(assets)) {
        levels.push_back({id, "fruit.stage." + id + ".name", "orchard"});
    }
    return levels;
}

bool is_changed_stage(const AssetStack& assets, const std::string& level) {
    const std::string file = "levels/fruit/" + level + ".json";
    const AssetStack shipped = assets.layers().front();
    return assets.has(file) &&
           (!shipped.has(file) || orchard::read_stage(assets, level) != orchard::read_stage(shipped, level));
}

void check_orchard(const AssetStack& assets, Problems& problems) {
    problems.attempt([&] {
        const std::vector<std::string> ids = orchard::stage_ids(assets);
        for (const std::string& id : ids) {
            problems.attempt([&] {
                if (!assets.has("levels/fruit/" + id + ".json")) {
                    assets.read_json("levels/fruit/order.json")["stages"].fail(
                        "the stage \"" + id + "\" has no file that can be used");
                }
                orchard::read_stage(assets, id);
            });
        }
        const MapChart chart(assets.read_json(MapChart::file), ids);
    });
}

TrialResult simulate_orchard(const AssetStack& assets, const Trial& trial) {
    const orchard::Run run =
        orchard::play_trial(bot_called(trial.bot), orchard::read_stage(assets, trial.level), trial.seed);
    return {.won = run.stars() > 0, .score = run.score, .final_state = orchard::save_run(run).dump()};
}

} // namespace fourcade::fruit
