// A grid of cells and what any mode does with one: find groups, let fruit fall, refill and reshuffle.
// Cell (0, 0) is the top left. Nothing here knows about scores or goals.
#pragma once

#include "core/geometry.hpp"
#include "core/random.hpp"

#include <array>
#include <vector>

namespace fourcade::fruit {

/// An index into a rule table's kinds of fruit, or one of the two values below.
using Kind = int;
/// A cell that fruit may fall into.
inline constexpr Kind vacant = -1;
/// A cell that is no part of the board's shape. Fruit falls past it.
inline constexpr Kind hole = -2;

inline constexpr int smallest_group = 2;
/// The steps to a cell's neighbours.
inline constexpr std::array<Point, 4> sides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

class Board {
public:
    Board() = default;
    /// Every cell vacant.
    explicit Board(Size size);

    Size size() const { return size_; }
    bool contains(Point cell) const { return Rect{0, 0, size_.w, size_.h}.contains(cell); }
    /// Everything beyond the edge is a hole.
    Kind at(Point cell) const { return contains(cell) ? kinds_[index_of(cell)] : hole; }
    bool has_fruit(Point cell) const { return at(cell) >= 0; }
    void put(Point cell, Kind kind) { kinds_.at(index_of(cell)) = kind; }
    /// The cells that are not holes, in reading order.
    std::vector<Point> cells() const;
    /// A cell's place in reading order, holes included.
    int index_of(Point cell) const { return cell.y * size_.w + cell.x; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    Size size_;
    std::vector<Kind> kinds_;
};

using Group = std::vector<Point>;

/// The fruit at `cell` and all of its kind joined to it side by side, nearest first. Empty without fruit.
Group group_at(const Board& board, Point cell);
/// Every group large enough to pop, in the reading order of their first cells.
std::vector<Group> poppable_groups(const Board& board);
bool has_move(const Board& board);

/// One fruit's journey. New fruit comes from above the board, where y is negative.
struct Move {
    Point from;
    Point to;
    Kind kind = vacant;

    friend bool operator==(const Move&, const Move&) = default;
};

void remove(Board& board, const Group& group);
/// Closes the gaps in each column, keeping its order.
std::vector<Move> let_fall(Board& board);
/// Fills every vacant cell with one of the first `kinds` kinds.
std::vector<Move> refill(Board& board, int kinds, Random& random);
/// Deals the same fruit out again over the same cells, leaving a move whenever two are alike and two
/// cells touch. Every fruit is in the result, even one that stays where it was.
std::vector<Move> reshuffle(Board& board, Random& random);

} // namespace fourcade::fruit
