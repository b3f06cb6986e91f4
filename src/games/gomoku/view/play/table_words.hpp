// How a game at a table is announced: the steps of its opening, and its result.
#pragma once

#include "games/gomoku/view/club/club.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::gomoku {

/// What a swap2 opening wants next or how it was settled, or a beaten computer's last words. Mostly empty.
std::string announcement(const Strings& strings, const Table& table, const Members& members);

/// The mood, heading and text of a finished game's results.
Outcome outcome_of(const Strings& strings, const Table& table, const Members& members);

} // namespace fourcade::gomoku
