// A rating's course, one step for each game, against the landmarks that lie near it.
#pragma once

#include "shell/game.hpp"
#include "stage/painter.hpp"

namespace fourcade {

/// `results` are oldest first, and there is at least one. As `drawn` runs from 0 to 1, the line grows from
/// the left.
void draw_rating_graph(Painter& painter, Rect area, const std::vector<RatedResult>& results,
                       const std::vector<Landmark>& landmarks, float drawn);

Color color_of(Verdict verdict);

} // namespace fourcade
