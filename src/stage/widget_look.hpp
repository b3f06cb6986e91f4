// Draws the standard widgets, and the prompts that show which key or button does what.
#pragma once

#include "stage/painter.hpp"
#include "stage/widget.hpp"

namespace fourcade {

struct WidgetMood {
    bool focused = false;
    bool pressed = false;
    std::int64_t age = 0;
};

void draw_widget(Painter& painter, const Widget& widget, WidgetMood mood);
/// A key of a keyboard on the screen, whose widget is custom: a button, with its shortcut for a pad.
void draw_typing_key(Painter& painter, Widget key, WidgetMood mood);
/// Marks the chosen tab, which would otherwise differ only by its colour.
void draw_tab_notch(Painter& painter, Rect tab);

/// The key or pad button for a control, by default on the device in use, with its left edge and middle at
/// `at`. Any direction stands for all four. Returns the width.
int draw_control(Painter& painter, Control control, Point at, std::optional<Device> device = std::nullopt);

/// The same with its left edge, middle or right edge at `at`, and kept on the screen: a key's name may be
/// long.
void draw_control(Painter& painter, Control control, Point at, Align align);

/// On the widget's corner, unless the mouse is in use.
void draw_shortcut(Painter& painter, const Widget& widget);
/// Beside what a finger has aimed at, and has yet to press.
void draw_tap_again(Painter& painter, Rect target);

struct Prompt {
    Control control = Control::none;
    std::string text;
};

/// A row of controls, each followed by what it does, centred on `at.y`.
void draw_prompts(Painter& painter, const std::vector<Prompt>& prompts, Point at, Align align = Align::right);

} // namespace fourcade
