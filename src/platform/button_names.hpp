// SDL's names for keys and pad buttons, and what the player's layout prints on a key.
#pragma once

#include "stage/input.hpp"

#include <string_view>
#include <vector>

namespace fourcade {

/// Also those that cannot be bound.
std::vector<std::string_view> button_names(Device device);

/// In capitals; empty if the layout has nothing to print there.
std::string key_label(std::string_view position);

} // namespace fourcade
