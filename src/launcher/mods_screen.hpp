#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// Lists the mods, to switch and to order, with what each changes and its problems. Needs Arcade::mods.
std::unique_ptr<Scene> make_mods_screen(Arcade& arcade);

} // namespace fourcade
