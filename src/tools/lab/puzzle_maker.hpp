// Finds the sixty puzzles in games between the club's middling opponents, one puzzle a game at most.
#pragma once

#include "games/gomoku/engine/opponents.hpp"
#include "games/gomoku/engine/puzzles.hpp"

namespace fourcade::gomoku::lab {

/// Whether the judge would accept a move that does nothing. Such a position is no puzzle.
bool wins_after_a_pass(const Match& start);

/// The same opponents always give the same puzzles. Throws Error if their games yield too few.
std::vector<engine::Puzzle> make_puzzles(const std::vector<engine::Opponent>& opponents);

} // namespace fourcade::gomoku::lab
