#pragma once

#include "stage/painter.hpp"

namespace fourcade::defense {

enum class RangeLook { present, offered };

/// An ellipse on the ground whose rim marches round.
void draw_range(Painter& painter, Point centre, float radius, RangeLook look, std::int64_t age);

} // namespace fourcade::defense
