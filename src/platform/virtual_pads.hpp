// SDL's virtual joysticks, which a script plugs in, presses and unplugs; they reach the program as real pads
// do. A script calls each by a number of its own. A wrong name or number throws Error.
#pragma once

#include <string>

namespace fourcade::synthetic {

/// A button, or a trigger's axis, by SDL's index.
struct PadPart {
    int index = 0;
    bool is_trigger = false;
};

PadPart pad_part_called(const std::string& name);

/// The family is xbox, playstation or nintendo.
void plug_pad(int number, const std::string& family);
void unplug_pad(int number);
void tap_plugged_pad(int number, const std::string& button);

} // namespace fourcade::synthetic
