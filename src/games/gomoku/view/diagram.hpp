// A small picture of a position, for a list to show beside the entry in focus.
#pragma once

#include "games/gomoku/rules/match.hpp"
#include "stage/painter.hpp"

namespace fourcade::gomoku {

inline constexpr int diagram_side = 160;

/// `corner` is its top left. A winning line is marked.
void draw_diagram(Painter& painter, const Match& match, Point corner);

/// A stone that fits a line of text.
std::string text_stone(Side side);

} // namespace fourcade::gomoku
