// The endless motions of scenery. Each adds one actor, which starts from its position, and needs no upkeep.
#pragma once

#include "anim/timeline.hpp"
#include "core/random.hpp"

#include <array>

namespace fourcade::fruit {

/// What the stall leaves in sight.
inline constexpr std::array stall_sides{Rect{0, 0, 170, 360}, Rect{480, 0, 170, 360}};

/// Crosses to the right, off the screen, and comes round again from the left.
void add_drifter(Timeline& timeline, Actor actor, int ms_a_pixel);
/// Loops about, as an insect does.
void add_flutterer(Timeline& timeline, Random& random, Actor actor);
/// Falls through the whole of `side`, over and over, and is under way from the start.
void add_falling(Timeline& timeline, Random& random, Actor actor, Rect side, Vec way, int ms);

} // namespace fourcade::fruit
