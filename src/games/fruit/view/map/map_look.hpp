// Draws the parts of Orchard's map, each in the coordinates of its page.
#pragma once

#include "games/fruit/view/map/map_chart.hpp"
#include "stage/painter.hpp"

namespace fourcade::fruit {

struct StumpLook {
    bool open = false;
    int stars = 0;
    /// A saved game is waiting here.
    bool paused = false;
    Vec offset;
};

/// What can be clicked, with room for the keeper on top.
Rect stump_rect(const MapChart::Stop& stop);

/// The ground, with all that stands on it.
void draw_land(Painter& painter, const Land& land, std::int64_t age);
/// What drifts over it.
void draw_air(Painter& painter, const Land& land, std::int64_t age);
void draw_stump(Painter& painter, const MapChart::Stop& stop, const StumpLook& look, std::int64_t age);
/// The slate in the sky, which names a stage.
void draw_map_sign(Painter& painter, const std::string& name, const std::string& remark);

} // namespace fourcade::fruit
