// Which moves are worth trying, and in what order.
#pragma once

#include "games/gomoku/engine/position.hpp"

namespace fourcade::gomoku::engine {

/// Hands out the allowed moves among some points, the most promising first. It sorts only as far as it is
/// asked, since most searches stop after a move or two. The position must be as it was at each `next`.
class MovePicker {
public:
    /// The favourite comes first, if it is among the points.
    MovePicker(const Position& position, const CellSet& points, Cell favourite = no_cell);

    /// no_cell after the last.
    Cell next();

private:
    const Position& position_;
    /// A rank in the high bits, a cell in the low ones.
    std::array<int, cell_count> ranked_;
    int left_ = 0;
};

/// The points that stop every open four that the waiting side could make; nothing if it can make none.
std::optional<CellSet> blocks_of_threes(const Position& position);

/// The moves that do not lose at once, or failing those the ones that resist, best first. Never empty on a
/// board with an empty point, and forbidden only when all are.
std::vector<Cell> sensible_moves(const Position& position);

} // namespace fourcade::gomoku::engine
