// A Clear position packed for dealing and searching: columns of fruit with no gaps in or between them.
// It is cheap to copy, and knows nothing of scores. Its spots count levels up from the floor.
#pragma once

#include "games/fruit/rules/board.hpp"

#include <array>
#include <cstdint>

namespace fourcade::fruit {

class Heap {
public:
    static constexpr int longest_side = 12;
    static constexpr int most_kinds = 8;

    struct Bunch {
        Point spot;
        int size = 0;
    };

    struct Survey {
        /// Those that can be popped, column by column.
        std::vector<Bunch> bunches;
        int singles = 0;
        /// Some kind is down to its last fruit, which nothing can pop.
        bool has_orphan = false;
    };

    Heap() = default;
    /// Its fruit must have fallen and closed up.
    explicit Heap(const Board& board);
    Board board(Size size) const;
    /// Turns a cell of a board into a spot, and back.
    static Point flipped(Point place, Size size) { return {place.x, size.h - 1 - place.y}; }

    bool empty() const { return width_ == 0; }
    int width() const { return width_; }
    int height(int column) const;
    /// Vacant where there is no fruit, up to one step beyond the largest heap.
    Kind at(Point spot) const { return slots_[slot_of(spot)] - 1; }
    Survey survey() const;
    /// For each direction, the pairs of neighbours that are alike, times `kinds`, less all pairs. Both are
    /// near zero among fruit thrown down at random.
    Point clumping(int kinds) const;

    void pop(Point spot);
    /// Lifts what is at and above the spot. The column must have room.
    void insert(Point spot, Kind kind);
    void put(Point spot, Kind kind) { slots_[slot_of(spot)] = static_cast<std::uint8_t>(kind + 1); }
    /// Moves this column and those after it to the right. The gap must then be given fruit.
    void open_column(int column);

    friend bool operator==(const Heap& a, const Heap& b);
    friend bool operator<(const Heap& a, const Heap& b);

private:
    /// An empty border saves looking out for edges.
    static constexpr int stride = longest_side + 2;
    using Slots = std::array<std::uint8_t, stride * stride>;

    static int slot_of(Point spot) { return (spot.x + 1) * stride + spot.y + 1; }
    /// Empties the group of `slot`, and returns its size.
    static int wipe(std::uint8_t* slot);

    /// Each is its kind plus one.
    Slots slots_{};
    int width_ = 0;
};

} // namespace fourcade::fruit
