// Puts events in SDL's own queue, so that a script's input takes the same path as a player's.
// A name that SDL does not know throws Error.
#pragma once

#include "core/geometry.hpp"

#include <string>

namespace fourcade::synthetic {

/// Points are the window's.
void move_pointer(Point to);
void click(Point at, bool right_button);
/// A finger that comes down and lifts. `window` is the size of the window.
void touch(Point at, Size window, bool doubled);
/// The name may start with "Ctrl+".
void tap_key(const std::string& name);
/// On a pad that was never plugged in; virtual_pads.hpp has those that are.
void tap_pad_button(const std::string& name);
void type(const std::string& text);
void drop_file(const std::string& path);
/// focus-lost, pad-removed, targets-reset or device-reset.
void system_event(const std::string& name);

} // namespace fourcade::synthetic
