#pragma once

#include "shell/game_scene.hpp"

namespace fourcade {

std::unique_ptr<Scene> make_pause_screen(Arcade& arcade, GameScene& game);

} // namespace fourcade
