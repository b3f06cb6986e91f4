// Anything that can be pressed. A scene lists its widgets afresh from its state whenever that may have
// changed, so they are never stale; only the focus is remembered, by id.
#pragma once

#include "stage/input.hpp"

#include <functional>
#include <vector>

namespace fourcade {

enum class Look {
    /// The scene draws it, and sounds its presses.
    custom,
    button,
    /// The one obvious next action.
    primary,
    /// A row with a switch, on when `value` is not 0.
    toggle,
    /// A row with a slider, from 0 to `most`.
    slider,
    /// A row that shows `value_text` between two arrows.
    choice,
};

struct Widget {
    /// Scripts click it by this name.
    std::string id;
    Rect rect;
    std::string text;
    /// A sprite, shown before the text.
    std::string icon;
    Look look = Look::button;
    bool enabled = true;
    /// One that is not has a shortcut.
    bool focusable = true;
    /// Takes the focus when the focused widget is gone.
    bool preferred = false;
    /// Pointing at it shows what a press would do. A finger's first tap only does that, and its second
    /// presses.
    bool previewed = false;
    Control shortcut = Control::none;
    int value = 0;
    int most = 0;
    /// For a row: its value in words, and a line of explanation under its text.
    std::string value_text;
    std::string note;
    std::function<void()> on_press;
    /// Given the new value, when left or right is pressed on it or it is dragged.
    std::function<void(int)> on_change;
};

using Widgets = std::vector<Widget>;

/// The topmost, which is the last listed.
const Widget* widget_at(const Widgets& widgets, Point point);
const Widget* find_widget(const Widgets& widgets, std::string_view id);
/// Where the focus goes from `from` in a direction; null if nothing lies that way.
const Widget* neighbour(const Widgets& widgets, const Widget& from, Point direction);

/// Where a slider's knob travels.
Rect slider_track(const Widget& slider);
/// The arrow of a choice that points left, for -1, or right, for 1.
Rect choice_arrow(const Widget& choice, int direction);

} // namespace fourcade
