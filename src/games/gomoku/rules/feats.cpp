#include "games/gomoku/rules/feats.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

bool is_diagonal(const Line& line) {
    return line.front().column != line.back().column && line.front().row != line.back().row;
}

} // namespace

std::vector<std::string_view> feats_of(const Match& match) {
    const std::vector<Line>& lines = match.winning_lines();
    const bool over = match.result().has_value();
    const std::initializer_list<std::pair<std::string_view, bool>> possible{
        {"games", over},
        {"long-games", over && match.move_count() >= long_game_moves},
        {"white-wins", match.result() == Result::white},
        {"diagonals", std::any_of(lines.begin(), lines.end(), is_diagonal)},
    };
    std::vector<std::string_view> feats;
    for (const auto& [name, achieved] : possible) {
        if (achieved) {
            feats.push_back(name);
        }
    }
    return feats;
}

} // namespace fourcade::gomoku
