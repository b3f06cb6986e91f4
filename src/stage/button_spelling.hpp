// Which keys and pad buttons a control may have, and the names that a player may write for them.
#pragma once

#include "stage/input.hpp"

#include <span>
#include <string_view>

namespace fourcade {

/// By SDL's name. The desktop's keys, the clipboard's chords and the left stick are fixed. Both the Controls
/// screen and the reading of the settings ask here, so that whatever one accepts, the other does.
bool can_be_bound(std::string_view button);

/// The one of `known` that a player means by SDL's name, by the English name on the screen, or by another
/// that is common. Case and spaces do not matter. Empty if there is none.
std::string_view button_meant(Device device, std::string_view written,
                              std::span<const std::string_view> known);

} // namespace fourcade
