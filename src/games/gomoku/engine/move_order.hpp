// The order in which the search tries moves: the network's, bent towards what has refuted other moves.
#pragma once

#include "games/gomoku/engine/judgement.hpp"

namespace fourcade::gomoku::engine {

/// Where in the tree a move is wanted.
struct Occasion {
    Side mover = Side::black;
    int ply = 0;
    Cell previous = no_cell;
};

/// What one search has learned about moves, whatever the position.
class History {
public:
    History();

    /// `move` was too good for the rival to allow, and the `tried` before it were not.
    void reward(Occasion occasion, Cell move, std::span<const Cell> tried, int depth);

    int rating(Side mover, Cell cell) const { return ratings_[static_cast<int>(mover)][cell]; }
    Cell killer(Occasion occasion) const { return killers_[occasion.ply]; }
    Cell counter(Occasion occasion) const {
        return counters_[static_cast<int>(occasion.mover)][occasion.previous + 1];
    }

private:
    std::array<std::array<std::int16_t, cell_count>, 2> merits_{};
    std::array<std::array<std::int16_t, cell_count>, 2> ratings_{};
    /// The last refutation at each ply, and of each move.
    std::array<std::int16_t, cell_count + 1> killers_;
    std::array<std::array<std::int16_t, cell_count + 1>, 2> counters_;
};

struct Candidate {
    Cell cell = no_cell;
    /// 64 for each halving of its chance to be the best.
    int surprise = 0;
};

/// Hands out moves, the likeliest first. It sorts only as far as it is asked.
class MoveOrder {
public:
    /// Of the position that was last appraised. The favourite comes first, if it is among the points.
    MoveOrder(const Judgement& judgement, const Appraisal& appraisal, const History& history,
              Occasion occasion, const CellSet& points, Cell favourite);

    /// Its cell is no_cell after the last.
    Candidate next();

private:
    /// A rating in the high bits, a cell in the low ones.
    std::array<std::int32_t, cell_count> ranked_;
    int taken_ = 0;
    int likely_ = 0;
    int count_ = 0;
    /// The rating of a move that is sure to be the best.
    int certainty_ = 0;
    int favourite_place_ = -1;
};

} // namespace fourcade::gomoku::engine
