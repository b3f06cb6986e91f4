// What a stone would make on an empty point, read from the four lines through it.
#pragma once

#include "games/gomoku/rules/board.hpp"

namespace fourcade::gomoku {

/// A four needs one more stone to be five; an open four has two such points, so it cannot be stopped.
/// An open three can become an open four, and an open two an open three.
enum class Shape : std::uint8_t { none, two, open_two, three, open_three, four, open_four, five };

using Shapes = std::array<Shape, directions.size()>;

/// The shape in each direction if `side` had a stone at `point`.
Shapes shapes_at(const Board& board, Spot point, Side side);

/// What those shapes force, weakest first.
enum class Threat : std::uint8_t { none, three, four, double_three, unstoppable, five };

Threat threat_of(const Shapes& shapes);

} // namespace fourcade::gomoku
