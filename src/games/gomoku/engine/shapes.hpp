// What one side has on a line around a point. All that lies past an obstacle is left out, which keeps every
// table of shapes small.
#pragma once

#include "games/gomoku/engine/lines.hpp"

namespace fourcade::gomoku::engine {

/// The usable points on one hand, nearest in the lowest bit and set for an own stone, under a leading 1.
using Arm = unsigned;
constexpr Arm arm_count = 2U << window_reach;

constexpr int length_of(Arm arm) {
    return static_cast<int>(std::bit_width(arm)) - 1;
}

/// Both arms.
using Shape = unsigned;
constexpr Shape shape_count = arm_count * arm_count;

constexpr Shape shape_of(Arm before, Arm after) {
    return before * arm_count + after;
}

/// Whether a row of six is no win for that side.
constexpr bool needs_exactly_five(Rule rule, Side side) {
    return rule == Rule::standard || (rule == Rule::renju && side == Side::black);
}

constexpr Window half_windows = 1U << (2 * window_reach);
/// For each half of a window, its part of Black's shape in the low half and of White's in the high.
extern const std::array<std::array<std::uint32_t, half_windows>, 2> half_shapes;

/// Black's and White's.
inline std::array<Shape, 2> shapes_in(Window window) {
    const std::uint32_t both =
        half_shapes[0][window % half_windows] | half_shapes[1][(window >> shift_of(1)) % half_windows];
    return {both & 0xFFFFU, both >> 16U};
}

} // namespace fourcade::gomoku::engine
