#pragma once

#include "games/defense/rules/level.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

/// The campaign's last page, beside the results of its last level: the Watch marches home.
void draw_epilogue(Painter& painter, Rect area, const Level& level, std::int64_t age);

} // namespace fourcade::defense
