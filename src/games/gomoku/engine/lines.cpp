#include "games/gomoku/engine/lines.hpp"

namespace fourcade::gomoku::engine {

const std::array<std::array<Lines::Crossing, direction_count>, cell_count> Lines::crossings = [] {
    std::array<std::array<Crossing, direction_count>, cell_count> table{};
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const auto [column, row] = spot_of(cell);
        const std::array<int, direction_count> lines{row, column, row - column + largest_board - 1,
                                                     row + column};
        for (int direction = 0; direction < direction_count; ++direction) {
            const int place = directions[direction].column != 0 ? column : row;
            table[cell][direction] = {
                static_cast<std::uint8_t>(direction * lines_a_direction + lines[direction]),
                static_cast<std::uint8_t>(2 * place)};
        }
    }
    return table;
}();

} // namespace fourcade::gomoku::engine
