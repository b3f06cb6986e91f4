#include "games/slots/entry.hpp"

#include "content/problems.hpp"
#include "content/vetting.hpp"
#include "games/slots/rules/bots.hpp"
#include "games/slots/rules/odds.hpp"
#include "games/slots/rules/run_tables.hpp"
#include "games/slots/rules/save.hpp"
#include "games/slots/run_trial.hpp"
#include "games/slots/view/classic/classic_scene.hpp"
#include "games/slots/view/miniature.hpp"
#include "games/slots/view/run/run_mode.hpp"
#include "games/slots/view/run/run_scene.hpp"
#include "games/slots/view/scenery.hpp"

namespace fourcade::slots {

namespace {

bool has_standard_rules(const AssetStack& assets, const std::string& level) {
    return level.empty() ? are_standard(read_tables(assets)) : are_standard(*read_run_tables(assets));
}

void check_files(const AssetStack& assets, Problems& problems) {
    problems.attempt([&] { read_tables(assets); });
    problems.attempt([&] { read_run_tables(assets); });
}

std::vector<std::string> sprites_needed(const AssetStack& assets) {
    std::vector<std::string> sprites;
    const Tables classic = read_tables(assets);
    for (const Strip& strip : classic.strips) {
        for (const std::string& symbol : strip) {
            sprites.push_back("slots/symbol/" + symbol);
        }
    }
    const auto add = [&](const std::string& folder, const auto& rows) {
        for (const Trait& row : rows) {
            sprites.push_back(folder + row.id);
        }
    };
    const SharedTables run = read_run_tables(assets);
    add("slots/symbol/", run->symbols);
    add("slots/charm/", run->charms);
    add("slots/twist/", run->twists);
    add("slots/tier/", run->tiers);
    return sprites;
}

std::string rules_in_force(const AssetStack& assets, const Mode& mode, const std::string& /*level*/) {
    if (mode.id != run_mode_id) {
        return text_of_tables(assets, {"rules/slots/classic.json"});
    }
    return text_of_tables(assets, {"rules/slots/run.json", "rules/slots/symbols.json",
                                   "rules/slots/charms.json", "rules/slots/twists.json"});
}

std::unique_ptr<GameScene> open_scene(Arcade& arcade, const Sitting& sitting) {
    return sitting.mode.id == run_mode_id ? open_run(arcade, sitting) : open_classic(arcade, sitting);
}

TrialResult simulate(const AssetStack& assets, const Trial& trial) {
    if (trial.mode == run_mode_id) {
        return simulate_run(assets, trial);
    }
    Classic classic = start_classic(read_tables(assets), trial.seed);
    Random whim(~trial.seed);
    play_tally(classic, bot_named(trial.bot), whim);
    return {.won = has_doubled(classic), .score = classic.peak, .final_state = save(classic).dump()};
}

std::string report_odds(const AssetStack& assets, const Subcommand::Arguments& arguments) {
    const Tables tables = read_tables(assets);
    return arguments.contains("--json") ? odds_json(tables.strips, tables.paytable).dump() + '\n'
                                        : odds_text(tables.strips, tables.paytable);
}

} // namespace

Game catalogue_entry() {
    return {.id = "slots",
            .modes = {{"classic"}, run_mode()},
            .levels = tier_levels,
            .has_standard_rules = has_standard_rules,
            .check_files = check_files,
            .sprites_needed = sprites_needed,
            .rules_in_force = rules_in_force,
            .open = open_scene,
            .title_backdrop = make_title_backdrop,
            .miniature = make_miniature,
            .help_topics = {"run", "lines", "holds", "mult", "shop", "tiers", "outlook", "winning", "betting",
                            "buttons", "tally", "fairness"},
            .controls = {{Control::confirm, "spin"},
                         {Control::left, "bet"},
                         {Control::previous, "strips"},
                         {Control::next, "odds"},
                         {Control::extra, "quick"},
                         {Control::action, "auto"}},
            .medals = {{{"bronze", "runs-won"}, {"silver", "best-tier", 3}, {"gold", "best-tier", 4}}},
            .achievements = {{"nudged-four", "nudged-fours"},
                             {"last-spin", "last-spin-quotas"},
                             {"one-spin", "one-spin-quotas"},
                             {"high-mult", "best-mult", 25},
                             {"many-ways", "ways-won", 4},
                             {"long-run", "best-round", 12},
                             {"last-tier", "best-tier", 5},
                             {"first-win", "wins"},
                             {"two-pairs", "double-wins"},
                             {"full-line", "full-lines"},
                             {"last-coin", "rescues"},
                             {"jackpot", "jackpots"}},
            .stats = {"runs", "runs-won", "best-round", "ways-won", "best-run-win", "best-mult", "spins",
                      "wins", "best-win", "peak"},
            .bots = {bot_names.begin(), bot_names.end()},
            .simulate = simulate,
            .subcommands = {{.name = "odds",
                             .help = "Print the exact odds of Classic",
                             .parameters = {{"--json", "Print one JSON value"}},
                             .run = report_odds},
                            balance_command()},
            .can_be_hidden = true};
}

} // namespace fourcade::slots
