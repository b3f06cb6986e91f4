#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::gomoku {

/// A game against a second player or the computer. Throws Error for a saved one that cannot be played.
std::unique_ptr<GameScene> open_table(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::gomoku
