// A game of Clear as JSON: the dealt board, a solution, and the pops so far, which loading plays again.
#pragma once

#include "games/fruit/rules/clear_puzzle.hpp"

namespace fourcade::fruit {

Json save_puzzle(const Puzzle& puzzle);
/// Throws Error for a pop that cannot be made, or a solution that is none.
Puzzle load_puzzle(const Field& saved);
/// What a script's `dump` prints.
Json describe(const Puzzle& puzzle);

} // namespace fourcade::fruit
