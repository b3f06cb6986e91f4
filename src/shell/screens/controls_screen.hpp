// Where keys and pad buttons are rebound. Choose a place, then press what should go there; Back cancels.
#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

std::unique_ptr<Scene> make_controls_screen(Arcade& arcade);

} // namespace fourcade
