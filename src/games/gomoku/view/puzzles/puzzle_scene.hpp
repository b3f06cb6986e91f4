#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::gomoku {

/// The sitting's puzzle at the board, with the engine defending. Throws Error for a saved attempt or a list
/// of puzzles that cannot be used.
std::unique_ptr<GameScene> open_puzzle(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::gomoku
