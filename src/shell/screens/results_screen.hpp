#pragma once

#include "shell/game_scene.hpp"

namespace fourcade {

std::unique_ptr<Scene> make_results_screen(Arcade& arcade, GameScene& game, Outcome outcome);

} // namespace fourcade
