// The board as its rows, columns and diagonals, two bits a point, so that all that lies around a point in
// one direction is a shift away.
#pragma once

#include "games/gomoku/engine/cells.hpp"

namespace fourcade::gomoku::engine {

/// Eleven points of a line, two bits each, with the point in question in the middle.
using Window = std::uint64_t;
constexpr int window_reach = 5;
/// Off the board, or of no use to either side.
constexpr Window wall_bits = 3;

constexpr Window stone_bits(Side side) {
    return side == Side::black ? 1 : 2;
}

constexpr int shift_of(int steps) {
    return 2 * (window_reach + steps);
}

/// 0 for an empty point.
constexpr Window point_at(Window window, int steps) {
    return (window >> shift_of(steps)) & wall_bits;
}

constexpr int direction_count = static_cast<int>(directions.size());
constexpr std::array<int, direction_count> strides{cell_of(directions[0]), cell_of(directions[1]),
                                                   cell_of(directions[2]), cell_of(directions[3])};
/// In line with a point and within its windows.
constexpr int most_neighbours = 2 * window_reach * direction_count;

class Lines {
public:
    /// All wall.
    Lines() { lines_.fill(~Window{0}); }
    /// An empty board.
    explicit Lines(int size) : Lines() {
        for (const Cell cell : cells_of_board(size)) {
            flip(cell, wall_bits);
        }
    }

    /// The whole line through a point, and how far to shift it for that point's window.
    Window line(Cell cell, int direction) const { return lines_[crossings[cell][direction].line]; }
    static int shift(Cell cell, int direction) { return crossings[cell][direction].shift; }
    Window window(Cell cell, int direction) const { return line(cell, direction) >> shift(cell, direction); }

    /// Toggles those bits of a point.
    void flip(Cell cell, Window bits) {
        for (const Crossing crossing : crossings[cell]) {
            lines_[crossing.line] ^= bits << (crossing.shift + shift_of(0));
        }
    }

    /// Calls `visit(other, direction, window, steps)` for each empty point in line with `cell`, at most
    /// `reach` steps away.
    template <class Visit>
    void visit_neighbours(Cell cell, int reach, Visit visit) const {
        constexpr Window low_bits = 0x5555'5555'5555'5555;
        const Window within =
            low_bits & ((Window{1} << shift_of(reach + 1)) - (Window{1} << shift_of(-reach)));
        for (int direction = 0; direction < direction_count; ++direction) {
            const Crossing crossing = crossings[cell][direction];
            const Window line = lines_[crossing.line];
            const Window around = line >> crossing.shift;
            for (Window empty = within & ~(around | around >> 1U); empty != 0; empty &= empty - 1) {
                const int steps = std::countr_zero(empty) / 2 - window_reach;
                visit(cell + steps * strides[direction], direction, line >> (crossing.shift + 2 * steps),
                      steps);
            }
        }
    }

private:
    static constexpr int lines_a_direction = 2 * largest_board - 1;

    /// Where a point's window starts in one of its lines.
    struct Crossing {
        std::uint8_t line = 0;
        std::uint8_t shift = 0;
    };

    static const std::array<std::array<Crossing, direction_count>, cell_count> crossings;

    std::array<Window, direction_count * lines_a_direction> lines_;
};

} // namespace fourcade::gomoku::engine
