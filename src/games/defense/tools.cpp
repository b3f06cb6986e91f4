#include "games/defense/tools.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/defense/rules/campaign_trials.hpp"
#include "games/defense/rules/save.hpp"

#include <fmt/core.h>

namespace fourcade::defense {
namespace {

std::string print_balance(const AssetStack& assets, const Subcommand::Arguments& arguments) {
    constexpr int most_games = 1000;
    const auto given = arguments.find("--games=");
    const std::string text = given == arguments.end() ? "20" : given->second;
    const std::int64_t games = parse_integer(text).value_or(0);
    if (games < 1 || games > most_games) {
        throw Error(
            fmt::format(R"(--games: expected a whole number from 1 to {}, found "{}")", most_games, text));
    }
    return balance_report(assets, static_cast<int>(games));
}

} // namespace

std::vector<ChoiceOption> choice_options() {
    using Values = std::vector<std::string>;
    return {{"difficulty",
             [](const AssetStack&) { return Values(difficulty_names.begin(), difficulty_names.end()); }},
            {"hero", hero_names},
            {"challenge", [](const AssetStack&) { return Values{"yes"}; }}};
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
             {{"--games=", "How many for each; by default 20"}},
             print_balance}};
}

} // namespace fourcade::defense
