#pragma once

#include "stage/painter.hpp"
#include "store/records.hpp"

namespace fourcade {

/// The best three, with the first in the middle. Those who share a place stand on equal steps.
void draw_podium(Painter& painter, Rect box, const std::vector<RankedScore>& best,
                 const std::vector<Profile>& profiles, std::int64_t age);

} // namespace fourcade
