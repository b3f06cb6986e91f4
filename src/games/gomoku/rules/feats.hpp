// What a finished game adds to its player's statistics. It depends on the game alone, so undoing the last
// move can take back exactly what that move earned.
#pragma once

#include "games/gomoku/rules/match.hpp"

namespace fourcade::gomoku {

/// A game of at least this many moves was hard fought.
constexpr int long_game_moves = 40;

/// The statistics that each grow by one. Empty for a game that is not over.
std::vector<std::string_view> feats_of(const Match& match);

} // namespace fourcade::gomoku
