#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// Switches for confirming each stone, move numbers and threat warnings, kept for the profile.
std::unique_ptr<Scene> make_aids_screen(Arcade& arcade);

} // namespace fourcade::gomoku
