#pragma once

#include "shell/game.hpp"

namespace fourcade::fruit {

/// Today's board and ranking, beside the streak and the recent days.
std::unique_ptr<Scene> make_daily_lobby(Arcade& arcade, const Game& game, const Mode& mode);

} // namespace fourcade::fruit
