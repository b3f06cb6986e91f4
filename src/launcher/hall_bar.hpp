// The bar along the foot of the hall: who is playing, and the screens that belong to no game.
#pragma once

#include "launcher/cabinet_row.hpp"
#include "stage/scene.hpp"
#include "stage/widget_look.hpp"

namespace fourcade {

/// Its screens open over `hall`, at the chosen cabinet's game.
void lay_out_hall_bar(Widgets& widgets, Scene& hall, Arcade& arcade, const CabinetRow& row);
/// All but its standard widgets. The mood is that of the widget `profile`.
void draw_hall_bar(Painter& painter, const Profile& profile, WidgetMood mood);

} // namespace fourcade
