#pragma once

#include "games/gomoku/records/record.hpp"
#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// Chooses the rival and the colour, at first `own`, for an unrated game from `start`, a position of the
/// record. The game replaces `host`. Throws Error if the opponents cannot be read.
std::unique_ptr<Scene> make_play_on_screen(Scene& host, Arcade& arcade, const Game& game,
                                           const Record& record, const Match& start, Side own);

} // namespace fourcade::gomoku
