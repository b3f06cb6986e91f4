// Which keys and pad buttons mean which control. Keys go by position, under SDL's scancode names, so they
// sit under the same fingers on every layout. "Ctrl+C" and "Ctrl+V" go by letter, as on the desktop.
#pragma once

#include "stage/input.hpp"

#include <string_view>

namespace fourcade {

Control control_for(Device device, std::string_view button);
/// The first that is bound to it, to show in a prompt; empty if none is.
std::string_view button_for(Device device, Control control);

} // namespace fourcade
