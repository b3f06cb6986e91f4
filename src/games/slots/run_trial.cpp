#include "games/slots/run_trial.hpp"

#include "games/slots/rules/run_balance.hpp"
#include "games/slots/rules/run_save.hpp"
#include "shell/subcommand_arguments.hpp"

namespace fourcade::slots {

namespace {

int tier_named(const std::string& level, const RunTables& tables) {
    return level.empty() ? 0 : read_row(Field::of(level, "--level"), tables.tiers);
}

std::string print_balance(const AssetStack& assets, const Subcommand::Arguments& arguments) {
    const auto games = static_cast<int>(number_of(arguments, "--games=", 1, 100'000).value_or(200));
    const auto bot = enum_of<Bot>(arguments, "--bot=", bot_names).value_or(Bot::planner);
    const SharedTables tables = read_run_tables(assets);
    return balance_report(tables, tier_named(text_of(arguments, "--level=").value_or(""), *tables), bot,
                          games);
}

} // namespace

Subcommand balance_command() {
    return {.name = "balance",
            .help = "Let a bot play runs, and print its wins by round, twist, charm and symbol",
            .parameters = {{"--level=", "The tier; by default the first", "LEVEL"},
                           {"--bot=", "By default planner", "BOT"},
                           {"--games=", "How many; by default 200", "N"}},
            .run = print_balance};
}

TrialResult simulate_run(const AssetStack& assets, const Trial& trial) {
    const SharedTables tables = read_run_tables(assets);
    Run run = start_run(tables, tier_named(trial.level, *tables), trial.seed);
    play_out(run, RunBot(bot_named(trial.bot), trial.seed));

    TrialResult result{.won = run.now.has_won(), .score = run.now.score, .final_state = describe(run).dump()};
    if (const std::string way = way_of(run.now); !way.empty()) {
        result.marks.push_back("way/" + way);
    }
    for (const OwnedCharm& owned : run.now.charms) {
        result.marks.push_back("charm/" + tables->charms[owned.charm].id);
    }
    return result;
}

} // namespace fourcade::slots
