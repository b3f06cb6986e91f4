#include "games/fruit/entry.hpp"

#include "content/problems.hpp"
#include "content/vetting.hpp"
#include "games/fruit/rules/bots.hpp"
#include "games/fruit/rules/orchard_stage.hpp"
#include "games/fruit/rules/save.hpp"
#include "games/fruit/view/classic/classic_scene.hpp"
#include "games/fruit/view/clear/clear_mode.hpp"
#include "games/fruit/view/daily/daily_mode.hpp"
#include "games/fruit/view/orchard/orchard_mode.hpp"
#include "games/fruit/view/orchard/orchard_scene.hpp"
#include "games/fruit/view/vignettes.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::fruit {
namespace {

std::vector<Level> levels(const AssetStack& assets) {
    std::vector<Level> all = orchard_levels(assets);
    for (Level& size : clear_levels()) {
        all.push_back(std::move(size));
    }
    return all;
}

bool has_standard_rules(const AssetStack& assets, const std::string& level) {
    return level.empty() ? is_standard(classic_table(assets)) : !is_changed_stage(assets, level);
}

void check_files(const AssetStack& assets, Problems& problems) {
    problems.attempt([&] { classic_table(assets); });
    check_orchard(assets, problems);
}

std::vector<std::string> sprites_needed(const AssetStack& assets) {
    std::vector<std::string> sprites;
    const auto add = [&](const std::vector<std::string>& kinds) {
        for (const std::string& kind : kinds) {
            sprites.push_back("fruit/" + kind);
        }
    };
    add(classic_table(assets).kinds);
    for (const std::string& id : orchard::stage_ids(assets)) {
        add(orchard::read_stage(assets, id).kinds);
    }
    return sprites;
}

std::string rules_in_force(const AssetStack& assets, const Mode& mode, const std::string& level) {
    if (mode.id == "orchard") {
        return text_of_tables(assets, {"levels/fruit/" + level + ".json"});
    }
    return mode.id == "classic" ? text_of_tables(assets, {"rules/fruit/classic.json"}) : "";
}

std::unique_ptr<GameScene> open(Arcade& arcade, const Sitting& sitting) {
    if (sitting.mode.id == "orchard") {
        return open_orchard(arcade, sitting);
    }
    if (sitting.mode.id == "clear") {
        return open_clear(arcade, sitting);
    }
    return sitting.mode.id == "daily" ? open_daily(arcade, sitting) : open_classic(arcade, sitting);
}

TrialResult simulate(const AssetStack& assets, const Trial& trial) {
    if (trial.mode == "orchard") {
        return simulate_orchard(assets, trial);
    }
    if (trial.mode == "clear") {
        return simulate_clear(trial);
    }
    if (trial.mode == "daily") {
        return simulate_daily(trial);
    }
    const Run run = play_trial(bot_called(trial.bot), classic_table(assets), trial.seed);
    return {.won = run.stage >= trial_stage, .score = run.overall.score, .final_state = save_run(run).dump()};
}

} // namespace

Game catalogue_entry() {
    return {.id = "fruit",
            .modes = {{"classic"}, orchard_mode(), clear_mode(), daily_mode()},
            .levels = levels,
            .has_standard_rules = has_standard_rules,
            .check_files = check_files,
            .sprites_needed = sprites_needed,
            .rules_in_force = rules_in_force,
            .open = open,
            .title_backdrop = make_title_backdrop,
            .miniature = make_miniature,
            .help_topics = {"popping", "scoring", "stages", "clear", "daily", "orchard", "specials",
                            "combining", "obstacles"},
            .controls = {{Control::up, "move"},
                         {Control::confirm, "pick"},
                         {Control::action, "undo"},
                         {Control::extra, "hint"}},
            .medals = {{{"bronze", "best-stage", 3},
                        {"silver", "stages-won", 24},
                        {"gold", "orchard-stars", 120}}},
            .achievements = {{"big-bunch", "biggest-group", 6},
                             {"bumper-crop", "biggest-group", 10},
                             {"fruit-salad", "kinds-in-a-stage", 8},
                             {"exact-change", "exact-stages"},
                             {"picked-clean", "reshuffles"},
                             {"jam-maker", "fruit-popped", 1000},
                             {"market-day", "best-stage", 10},
                             {"first-fruits", "stages-won", 5},
                             {"all-year-round", "stages-won", 48},
                             {"prize-grower", "perfect-stages", 12},
                             {"last-drop", "last-move-wins"},
                             {"fruit-punch", "combos", 25},
                             {"chain-reaction", "longest-chain", 6},
                             {"double-rainbow", "double-rainbows"},
                             {"clean-sweep", "boards-cleared"},
                             {"bare-shelves", "large-boards-cleared", 3},
                             {"sure-hand", "flawless-clears"},
                             {"regular", "best-streak", 7}},
            .stats = {"best-stage", "stages-cleared", "fruit-popped", "biggest-group", "stages-won",
                      "orchard-stars", "specials-made", "longest-chain", "boards-cleared", "flawless-clears",
                      "dailies-played", "best-streak"},
            .bots = {bot_names.begin(), bot_names.end()},
            .simulate = simulate};
}

} // namespace fourcade::fruit
