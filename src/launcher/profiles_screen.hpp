#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// Lists the players, to choose, add, edit or delete one. Choosing or adding one closes it.
std::unique_ptr<Scene> make_profiles_screen(Arcade& arcade);

} // namespace fourcade
