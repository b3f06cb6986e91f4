// A board of plain fruit, and its highlight, as JSON.
#pragma once

#include "core/json.hpp"
#include "games/fruit/rules/board.hpp"

namespace fourcade::fruit {

inline constexpr int largest_pop_factor = 1'000;

/// Each is drawn with the sprite fruit/NAME.
std::vector<std::string> load_kinds(const Field& list, int most);

/// Rows from the top, of the names of kinds. A vacant cell is null.
Json save_board(const Board& board, const std::vector<std::string>& kinds);
/// Every cell must have fruit.
Board load_board(const Field& saved, Size size, const std::vector<std::string>& kinds);

Json save_cell(Point cell);
Point load_cell(const Field& saved, Size size);

/// The chosen cell stands for its whole group.
Json save_highlight(const Group& group);
Group load_highlight(const std::optional<Field>& saved, const Board& board);

} // namespace fourcade::fruit
