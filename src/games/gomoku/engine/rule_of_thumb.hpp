// A judgement of shapes that needs no network. It orders the solver's moves, and the weaker opponents play by
// it.
#pragma once

#include "games/gomoku/engine/position.hpp"

namespace fourcade::gomoku::engine {

/// 0 only where no five of that side's can ever pass.
int point_value(const Position& position, Side side, Cell cell);
/// Of a move, for the side to move.
int promise_of(const Position& position, Cell cell);
/// The sum over the empty points.
int worth(const Position& position, Side side);
/// The points that force nothing, but prepare a four or an open three.
CellSet building_points(const Position& position, Side side);

} // namespace fourcade::gomoku::engine
