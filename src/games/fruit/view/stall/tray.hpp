#pragma once

#include "stage/painter.hpp"

namespace fourcade::fruit {

/// The stall's back wall, and on it one rimmed tray under all these places: for a board that does not fill
/// it.
void draw_tray(Painter& painter, const std::vector<Rect>& places);

} // namespace fourcade::fruit
