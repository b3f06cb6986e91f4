#include "app/game_tools.hpp"

#include "content/problems.hpp"
#include "content/strings.hpp"
#include "core/signature.hpp"

#include <fmt/core.h>

namespace fourcade {

std::string list_levels(const AssetStack& assets, const Game& game, bool json) {
    Problems problems;
    const Strings strings(assets, "en", problems);
    Json list = Json::array();
    std::string table;
    for (const Level& level : game.levels ? game.levels(assets) : std::vector<Level>{}) {
        const std::string name = strings(level.name, {{"id", level.id}});
        list.push(Json::object({{"id", level.id}, {"name", name}, {"mode", level.mode}}));
        table += fmt::format("{:<16} {:<12} {}\n", level.id, level.mode, name);
    }
    if (json) {
        return list.dump() + "\n";
    }
    return table.empty() ? fmt::format("{} has no levels.\n", strings(game.key("name"))) : table;
}

std::string simulate(const AssetStack& assets, const Game& game, Trial trial, int games, bool json) {
    int wins = 0;
    double total = 0;
    std::string signature;
    std::map<std::string, int> wins_with;
    for (int played = 0; played < games; ++played, ++trial.seed) {
        const TrialResult result = game.simulate(assets, trial);
        wins += result.won ? 1 : 0;
        total += static_cast<double>(result.score);
        signature = signature_of(signature.append(result.final_state));
        for (const std::string& mark : result.marks) {
            wins_with[mark] += result.won ? 1 : 0;
        }
    }
    if (json) {
        Json report = Json::object(
            {{"games", games}, {"wins", wins}, {"mean_score", total / games}, {"signature", signature}});
        if (!wins_with.empty()) {
            Json counts = Json::object();
            for (const auto& [mark, count] : wins_with) {
                counts.set(mark, count);
            }
            report.set("wins_with", std::move(counts));
        }
        return report.dump() + "\n";
    }
    std::string table = fmt::format("games       {}\nwins        {}\nmean score  {:.1f}\nsignature   {}\n",
                                    games, wins, total / games, signature);
    for (const auto& [mark, count] : wins_with) {
        table += fmt::format("wins with   {:<24} {}\n", mark, count);
    }
    return table;
}

} // namespace fourcade
