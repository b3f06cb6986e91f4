#include "games/defense/tools.hpp"

#include "games/defense/rules/campaign_trials.hpp"
#include "games/defense/rules/save.hpp"
#include "shell/subcommand_arguments.hpp"

namespace fourcade::defense {
namespace {

std::string print_balance(const AssetStack& assets, const Subcommand::Arguments& arguments) {
    const std::uint64_t games = number_of(arguments, "--games=", 1, 1000).value_or(20);
    return balance_report(assets, static_cast<int>(games));
}

} // namespace

std::vector<ChoiceOption> choice_options() {
    return {{.name = "difficulty",
             .values = {difficulty_names.begin(), difficulty_names.end()},
             .simulated = true},
            {.name = "hero", .read_values = hero_names, .help = "knight or ranger", .simulated = true},
            {.name = "challenge", .help = "the level's one-life challenge", .simulated = true}};
}

TrialResult simulate(const AssetStack& assets, const Trial& trial) {
    const auto style = static_cast<Bot::Style>(Field::of(trial.bot, "--bot").choice(Bot::names));
    const Orders orders = orders_for(trial.level, trial.mode, trial.options);
    const SharedLevel level =
        level_for_bot(read_campaign(assets), *read_level(assets, trial.level), orders, style);
    const Battle battle = fight(level, style, trial.seed);
    return {battle.result == Result::won, ranked_score(battle, orders), describe(battle).dump()};
}

std::vector<Subcommand> subcommands() {
    return {{"balance",
             "Let every bot play every level, and print a table of their wins",
             {{"--games=", "How many for each; by default 20", "N"}},
             print_balance}};
}

} // namespace fourcade::defense
