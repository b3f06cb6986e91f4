#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// The puzzles mode's lobby: every puzzle with its stars, and a picture of the one in focus. Throws Error.
std::unique_ptr<Scene> make_puzzles_screen(Arcade& arcade, const Game& game, const Mode& mode);

} // namespace fourcade::gomoku
