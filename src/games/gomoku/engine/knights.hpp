// How many stones of each side are a knight's move from each point: the nearest that share no line with it.
#pragma once

#include "games/gomoku/engine/lines.hpp"

namespace fourcade::gomoku::engine {

class Knights {
public:
    static constexpr int leap_count = 8;
    /// Stands for any point beyond the widest board.
    static constexpr Cell outside = cell_count;
    using Leaps = std::array<std::int16_t, leap_count>;

    static const Leaps& leaps_from(Cell cell) { return leaps[cell]; }

    int count(Side side, Cell cell) const { return counts_[static_cast<int>(side)][cell]; }

    /// 1 for a stone put down, and -1 for one taken back.
    void add(Side side, Cell cell, int stones) {
        for (const Cell other : leaps[cell]) {
            counts_[static_cast<int>(side)][other] += stones;
        }
    }

private:
    static const std::array<Leaps, cell_count> leaps;

    std::array<std::array<std::uint8_t, cell_count + 1>, 2> counts_{};
};

} // namespace fourcade::gomoku::engine
