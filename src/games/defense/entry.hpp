#pragma once

#include "shell/game.hpp"

namespace fourcade::defense {

/// Kingdom Watch's entry in the catalogue.
Game catalogue_entry();

} // namespace fourcade::defense
