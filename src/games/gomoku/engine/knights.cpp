#include "games/gomoku/engine/knights.hpp"

namespace fourcade::gomoku::engine {

const std::array<Knights::Leaps, cell_count> Knights::leaps = [] {
    constexpr std::array<Spot, leap_count / 2> steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}}};
    std::array<Leaps, cell_count> table{};
    for (Cell cell = 0; cell < cell_count; ++cell) {
        for (int leap = 0; leap < leap_count; ++leap) {
            const Spot to = spot_of(cell).along(steps[leap / 2], leap % 2 == 0 ? 1 : -1);
            const bool inside =
                to.column >= 0 && to.column < largest_board && to.row >= 0 && to.row < largest_board;
            table[cell][leap] = static_cast<std::int16_t>(inside ? cell_of(to) : outside);
        }
    }
    return table;
}();

} // namespace fourcade::gomoku::engine
