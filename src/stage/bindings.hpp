// Which keys and pad buttons mean which control. Keys go by position, under SDL's scancode names, so they
// sit under the same fingers on every layout. "Ctrl+C" and "Ctrl+V" go by letter, as on the desktop; they and
// the left stick are fixed. Wherever a device is asked for, the mouse stands for the keyboard.
#pragma once

#include "stage/input.hpp"

#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace fourcade {

/// As in settings.json and in a script's dump.
std::string_view name_of(Control control);
/// Those that a player may bind on this device.
std::span<const Control> bindable_controls(Device device);

class Bindings {
public:
    using Buttons = std::vector<std::string>;

    /// The defaults.
    Bindings();
    static const Bindings& defaults();

    /// A key of the keypad that is not bound itself acts as its twin on the main keys.
    Control control_for(Device device, std::string_view button) const;
    const Buttons& buttons(Device device, Control control) const;
    /// The first that is bound to it, to show in a prompt; empty if none is.
    std::string_view button_for(Device device, Control control) const;
    /// This checks nothing: stage/rebinding.hpp has the safe ways.
    void set(Device device, Control control, Buttons buttons);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::map<Control, Buttons> keys_;
    std::map<Control, Buttons> pad_buttons_;
};

/// The left stick's names, which always steer.
std::string_view stick_name(Control direction);

} // namespace fourcade
