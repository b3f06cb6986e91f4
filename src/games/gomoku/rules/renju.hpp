// The points that renju forbids to Black, by the Renju International Federation's definitions.
#pragma once

#include "games/gomoku/rules/board.hpp"

#include <string_view>

namespace fourcade::gomoku {

enum class Foul : std::uint8_t { overline, double_four, double_three };

/// "overline", "double-four" or "double-three".
std::string_view name_of(Foul foul);

/// Why Black may not play on this empty point. A stone that makes exactly five is never a foul.
std::optional<Foul> foul_at(Board board, Spot point);

/// Row by row from the top left.
std::vector<Spot> fouls_on(Board board);

} // namespace fourcade::gomoku
