#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// For modders: every sprite by name, as it is now, with who supplies it and the file that would replace it.
std::unique_ptr<Scene> make_sprite_browser(Arcade& arcade);

} // namespace fourcade
