// The choices of a swap2 opening, as buttons under the chooser's bowl. The contest must have a choice due.
#pragma once

#include "content/strings.hpp"
#include "games/gomoku/rules/contest.hpp"
#include "stage/painter.hpp"
#include "stage/widget.hpp"

namespace fourcade::gomoku {

/// Adds choose/NAME for each.
void add_swap2_buttons(Widgets& widgets, const Strings& strings, const Contest& contest,
                       const std::function<void(Choice)>& on_choice);
/// Hides the tea things behind them.
void draw_swap2_tray(Painter& painter, const Contest& contest);

} // namespace fourcade::gomoku
