// A computer opponent's turn at a table: thought out on any thread, and then made under the same rules as a
// person's.
#pragma once

#include "games/gomoku/view/club/table.hpp"

namespace fourcade::gomoku {

/// A stone, a choice of colour, or the three stones of a swap2 opening.
std::vector<Step> think_of_turn(const engine::Opponent& opponent, const Contest& contest, std::uint64_t seed,
                                const engine::StopFlag* stop);

/// A step that the rules refuse forfeits the game.
void make_turn(Contest& contest, const std::vector<Step>& steps);

} // namespace fourcade::gomoku
