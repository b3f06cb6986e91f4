// A game as a file holds it.
#pragma once

#include "games/gomoku/rules/match.hpp"

#include <string>

namespace fourcade::gomoku {

struct Record {
    Match match;
    /// The players' names, if they are known.
    std::string black;
    std::string white;
    /// How long each move took, in milliseconds; empty if that is not known.
    std::vector<int> times;
    /// How many games its file holds.
    int games = 1;
    /// So many moves were laid before the players took their sides: a swap2 opening, or a position that was
    /// played on from.
    int opening_stones = 0;
};

} // namespace fourcade::gomoku
