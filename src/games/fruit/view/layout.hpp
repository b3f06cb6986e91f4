// Where things stand in FruitFest's scenes, and the layers that its passing effects are drawn on.
#pragma once

#include "core/geometry.hpp"

#include <functional>

namespace fourcade::fruit {

/// The opening of the stall. A smaller board stands in the middle of its counter.
inline constexpr Rect stall_window{168, 42, 304, 304};
inline constexpr int cell_size = 38;
inline constexpr Point stall_name_place{320, 20};
/// From one label to the one below it. Chinese characters fill a line, and would touch without the gap.
inline constexpr int label_pitch = 14;

/// Gives the middle of a cell on screen.
using Locate = std::function<Point(Point)>;

namespace layer {
inline constexpr int sky = 1;
inline constexpr int meadow = 2;
inline constexpr int stains = 3;
inline constexpr int popping = 4;
inline constexpr int juice = 5;
inline constexpr int rewards = 6;
inline constexpr int butterflies = 7;
inline constexpr int fireflies = 8;
inline constexpr int petals = 9;
inline constexpr int rain = 10;
inline constexpr int to_goals = 20;
} // namespace layer

/// The cues of all the scene's parts, since they share one timeline.
enum class Moment {
    points_arrived = 1,
    stage_cleared,
    stage_begins,
    banner_shown,
    scored,
    results_due,
    glint,
    leaf_falls,
    keeper_waves,
    bot_moves
};

} // namespace fourcade::fruit
