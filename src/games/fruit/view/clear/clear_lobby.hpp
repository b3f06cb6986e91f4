#pragma once

#include "shell/game.hpp"

namespace fourcade::fruit {

/// Shows the three boards that a number deals, to choose a size or another number.
std::unique_ptr<Scene> make_clear_lobby(Arcade& arcade, const Game& game, const Mode& mode);

} // namespace fourcade::fruit
