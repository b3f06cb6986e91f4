#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// The profile's finished games, newest first, each leading to its review; and Paste, for a game from
/// elsewhere.
std::unique_ptr<Scene> make_library_screen(Arcade& arcade, const Game& game);

} // namespace fourcade::gomoku
