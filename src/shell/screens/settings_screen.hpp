#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

std::unique_ptr<Scene> make_settings_screen(Arcade& arcade);

} // namespace fourcade
