// What a scene hears from the player, whatever the device.
#pragma once

#include "core/geometry.hpp"

#include <optional>
#include <string>

namespace fourcade {

enum class Device { mouse, keyboard, pad };

/// What a key or a pad button means (see bindings.cpp). Each game gives its own sense to `action` and the
/// three after it, and to the hotkeys. Only a keyboard has the last two hotkeys, `copy` and `paste`.
enum class Control {
    none,
    up,
    down,
    left,
    right,
    cycle,
    confirm,
    back,
    pause,
    action,
    extra,
    previous,
    next,
    hero,
    plan,
    hotkey_1,
    hotkey_2,
    hotkey_3,
    hotkey_4,
    copy,
    paste
};

/// From 0; none beyond the last.
constexpr Control hotkey(int index) {
    const auto control = static_cast<Control>(static_cast<int>(Control::hotkey_1) + index);
    return index >= 0 && control <= Control::hotkey_4 ? control : Control::none;
}

/// Decides what a pad's buttons are called and look like.
enum class PadFamily { xbox, playstation, nintendo };

struct Pad {
    /// From 1. A pad takes the lowest that is free, so one that is plugged in again gets its own back.
    int number = 0;
    PadFamily family = PadFamily::xbox;

    friend bool operator==(Pad, Pad) = default;
};

struct Input {
    enum class Kind {
        hover,
        click,
        release,
        right_click,
        /// A key or a pad button went down, or a held one repeats.
        press,
        typed,
        /// The player is gone: the window lost focus, or a pad was unplugged.
        interruption,
    };

    Kind kind = Kind::hover;
    Device device = Device::mouse;
    Control control = Control::none;
    /// The pointer; nothing when it is outside the picture.
    std::optional<Point> at;
    /// What was typed, or SDL's name for the position of the key or for the pad button.
    std::string text;
    /// The second half of a double click.
    bool doubled = false;
    /// Not a new press, but a held one that repeats.
    bool repeated = false;
    /// The mouse is really a finger, which cannot hover and has no right button.
    bool touch = false;
    /// The number of the pad that it came from, or 0.
    int pad = 0;

    bool is(Control wanted) const { return kind == Kind::press && control == wanted; }
    /// A click, a key or a button: what cuts a celebration short.
    bool is_deliberate() const { return kind == Kind::click || kind == Kind::press; }

    /// One step along an axis for a direction, and zero for anything else.
    Point direction() const {
        return {int{is(Control::right)} - int{is(Control::left)},
                int{is(Control::down)} - int{is(Control::up)}};
    }
    /// -1 for `previous`, 1 for `next`, and zero for anything else.
    int paging() const { return int{is(Control::next)} - int{is(Control::previous)}; }
};

} // namespace fourcade
