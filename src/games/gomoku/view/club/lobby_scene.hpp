// Where a game is arranged: the rival, from a row of cards, and the terms. It remembers the last choice of
// each profile.
#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// The club's opponents. Throws Error if their table cannot be read.
std::unique_ptr<Scene> make_computer_lobby(Arcade& arcade, const Game& game, const Mode& mode);
/// A guest, and the other profiles.
std::unique_ptr<Scene> make_two_player_lobby(Arcade& arcade, const Game& game, const Mode& mode);

} // namespace fourcade::gomoku
