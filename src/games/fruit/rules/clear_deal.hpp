// Makes Clear's boards by playing backwards: groups are pushed into a heap until it is full, so popping
// them in reverse clears it. People share boards by seed, so what a seed deals must never change.
#pragma once

#include "games/fruit/rules/board.hpp"

namespace fourcade::fruit {

/// A cell of each group to pop, in order.
using Route = std::vector<Point>;

struct Deal {
    Board board;
    Route solution;
};

/// A full board, as mixed as a random one, that no simple habit clears. It takes 3 to 7 kinds, and sides
/// of 5 to Heap::longest_side.
Deal deal_clearable(Size size, int kinds, Random random);

} // namespace fourcade::fruit
