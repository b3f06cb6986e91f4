// Turns games into positions to learn from.
#pragma once

#include "tools/train/self_play.hpp"

namespace fourcade::gomoku::train {

struct Lesson {
    std::array<engine::CellSet, 2> stones;
    Side mover = Side::black;
    /// The mover's expected share of the game's point.
    float outlook = 0;
    /// The moves that the search would weigh, and its choice; no_cell where all lose or there is only one.
    engine::CellSet moves;
    engine::Cell best = engine::no_cell;
};

/// Only of positions that the search would ask the network about: none with a four, or an open one to make.
std::vector<Lesson> lessons_of(const Game& game, Rule rule);

} // namespace fourcade::gomoku::train
