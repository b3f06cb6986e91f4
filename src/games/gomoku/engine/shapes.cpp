#include "games/gomoku/engine/shapes.hpp"

namespace fourcade::gomoku::engine {

namespace {

constexpr Arm arm_of(Window window, Side side, int way) {
    Arm stones = 0;
    int length = 0;
    for (; length < window_reach; ++length) {
        const Window point = point_at(window, way * (length + 1));
        if (point == stone_bits(side)) {
            stones |= 1U << length;
        } else if (point != 0) {
            break;
        }
    }
    return stones | (1U << length);
}

} // namespace

const std::array<std::array<std::uint32_t, half_windows>, 2> half_shapes = [] {
    std::array<std::array<std::uint32_t, half_windows>, 2> table{};
    for (Window half = 0; half < half_windows; ++half) {
        for (const Side side : {Side::black, Side::white}) {
            const unsigned place = side == Side::black ? 0 : 16;
            table[0][half] |= shape_of(arm_of(half, side, -1), 0) << place;
            table[1][half] |= shape_of(0, arm_of(half << shift_of(1), side, 1)) << place;
        }
    }
    return table;
}();

} // namespace fourcade::gomoku::engine
