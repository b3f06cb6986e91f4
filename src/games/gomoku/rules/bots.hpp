// Simple players for the launcher's miniature and for `fourcade simulate`. They see only the board, and
// vary their play with the generator they are given.
#pragma once

#include "core/random.hpp"
#include "games/gomoku/rules/match.hpp"

namespace fourcade::gomoku {

enum class Bot : std::uint8_t {
    /// Any empty point.
    random,
    /// The point that makes or spoils the best shapes.
    greedy,
    /// As greedy, but it sees a short win by fours coming, for either side.
    planner,
};

constexpr std::array<std::string_view, 3> bot_names{"random", "greedy", "planner"};

/// A legal move for the side to move. The game must not be over.
Spot choose_move(Bot bot, const Match& match, Random& random);

/// One whole game from the empty board.
Match play_out(Bot black, Bot white, Random& random, Setup setup = {});

} // namespace fourcade::gomoku
