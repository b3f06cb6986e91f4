#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// The launcher. Its focus starts on `focused`, if that is not null.
std::unique_ptr<Scene> make_hall_scene(Arcade& arcade, const Game* focused);
/// Where a game's cabinet has its screen.
Rect cabinet_screen(const Arcade& arcade, const Game& game);

} // namespace fourcade
