// A game that the settings hide is left out of everything that lists games. What is stored of it stays.
#pragma once

#include "shell/arcade.hpp"

namespace fourcade {

/// Never one that cannot be hidden, whatever the settings file says, since no switch would bring it back.
bool is_hidden(const Arcade& arcade, const Game& game);
/// In the catalogue's order.
std::vector<const Game*> shown_games(const Arcade& arcade);

} // namespace fourcade
