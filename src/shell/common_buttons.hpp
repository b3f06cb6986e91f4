// The buttons that mean the same on every screen.
#pragma once

#include "stage/widget.hpp"

namespace fourcade {

class Strings;

Widget back_widget(const Strings& strings, Rect rect, std::function<void()> on_press);
/// Resumes a game in progress. It has the first focus, unless it is not `preferred`.
Widget continue_widget(const Strings& strings, Rect rect, std::function<void()> on_press,
                       bool preferred = true);
/// It never has the focus, since it has its own key.
Widget pause_widget(Rect rect, std::function<void()> on_press);

} // namespace fourcade
