#pragma once

#include "stage/painter.hpp"
#include "store/records.hpp"

#include <span>

namespace fourcade {

inline constexpr int ranking_row_height = 14;

/// A header, then as many rows as fit. The marked entry is always shown, last if it is not among the top.
void draw_ranking(Painter& painter, Rect area, const Ranking& ranking, std::string_view score_heading,
                  std::int64_t age);

/// A header, then a row for each rating. One with no place is a landmark, and is dimmed.
void draw_ratings(Painter& painter, Rect area, std::span<const Rating> ratings, std::int64_t marked_profile,
                  std::int64_t age);

} // namespace fourcade
