// Puts events in SDL's own queue, so that a script's input takes the same path as a player's.
// A name that SDL does not know throws Error.
#pragma once

#include "platform/window.hpp"

#include <string>

namespace fourcade::synthetic {

/// A whole press and release, or one half of it.
enum class Stroke { both, down, up };

/// Points are the window's.
void move_pointer(Point to);
void click(Point at, bool right_button, Stroke stroke = Stroke::both);
/// A finger that comes down and lifts. `window` is the size of the window.
void touch(Point at, Size window, bool doubled);
/// The name may start with "Ctrl+".
void strike_key(const std::string& name, Stroke stroke = Stroke::both);
/// On a pad that was never plugged in; virtual_pads.hpp has those that are.
void tap_pad_button(const std::string& name);
/// The left stick of that same pad, in hundredths of its reach, to the right and down.
void tilt_stick(Point tilt);
void type(const std::string& text);
void drop_file(const std::string& path);
/// Such as focus-lost or device-reset.
void system_event(const std::string& name);
/// A real change of size, which SDL then reports as it would a player's.
void resize(const Window& window, Size size);

} // namespace fourcade::synthetic
