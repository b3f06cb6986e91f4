#include "games/gomoku/solve_command.hpp"

#include "core/json.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "games/gomoku/record_commands.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku {
namespace {

std::string solve_record(const AssetStack& /*assets*/, const Subcommand::Arguments& arguments) {
    const Match match = record_argument(arguments, "RECORD").match;
    // After a resignation or a loss on time, the stones still pose a question.
    const bool over = match.result() && !match.declared();
    const std::optional<engine::Win> win =
        over ? std::nullopt : engine::solve(match, {.nodes = engine::solver_nodes});
    const std::string line = win ? engine::line_string(win->line, match.setup().size) : "";
    if (arguments.contains("--json")) {
        return (win ? Json::object({{"win", true}, {"line", line}}) : Json::object({{"win", false}})).dump() +
               "\n";
    }
    if (win) {
        return fmt::format("A win for {} in {}: {}\n", name_of(match.to_move()), win->moves, line);
    }
    return over ? "The game is over.\n"
                : fmt::format("No forced win was found for {}.\n", name_of(match.to_move()));
}

} // namespace

Subcommand solve_command() {
    return {"solve", "Look for a forced win for the side to move", record_parameters(), solve_record};
}

} // namespace fourcade::gomoku
