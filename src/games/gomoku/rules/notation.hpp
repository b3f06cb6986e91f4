// Points and games as text. A point is a column letter (i included) and a row number counted from the
// bottom, so "h8" is the middle of a 15x15 board. A move string is the points in order: "h8i9".
#pragma once

#include "games/gomoku/rules/match.hpp"

#include <string>

namespace fourcade::gomoku {

/// As printed on the board.
char column_capital(int column);
int row_number(int row, int size);
std::string point_name(Spot point, int size);
/// From its name in lower case. It may be off the board.
std::optional<Spot> parse_point(std::string_view name, int size);
std::string move_string(const Match& match);

/// Plays a move string, in either case and with or without white space between moves.
/// A forbidden move loses. Throws an Error that names the move and the cause.
Match replay(std::string_view moves, Setup setup = {});
Match replay(std::string_view moves, Match match);

/// The rest of a sentence about a point: "is already taken".
std::string explain(Refusal refusal, int size);

} // namespace fourcade::gomoku
