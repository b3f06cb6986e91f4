#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::fruit {

/// The ways out of a dead end in Clear, the first the obvious one. It stands beside the board, not over it.
std::unique_ptr<Scene> make_dead_end_screen(Arcade& arcade, int fruit_left, std::vector<MenuItem> ways_out);

} // namespace fourcade::fruit
