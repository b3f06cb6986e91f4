// A pay line as a little picture of the window, with the cells that it crosses lit and joined.
#pragma once

#include "core/geometry.hpp"
#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

/// 27 by 21 pixels, or 39 by 30.
enum class DiagramSize { small, large };

void draw_line_diagram(Painter& painter, const PayLine& rows, Point centre, DiagramSize size);
/// A small one, which is crossed out while a twist has put the line out.
void draw_earned_line(Painter& painter, const Situation& now, int line, Point centre);

} // namespace fourcade::slots
