// Where stars are spent: a banner for each track, bought from the top down, and a free reset.
#pragma once

#include "games/defense/view/campaign/chronicle.hpp"
#include "shell/arcade.hpp"
#include "stage/context.hpp"
#include "stage/widget.hpp"

namespace fourcade::defense {

std::unique_ptr<Scene> make_upgrades_screen(Arcade& arcade);
/// The way to it, which counts the stars that could be spent there.
Widget upgrades_button(const Strings& strings, const Chronicle& chronicle, Rect rect,
                       std::function<void()> on_press);

} // namespace fourcade::defense
