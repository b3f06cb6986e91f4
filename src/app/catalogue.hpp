#pragma once

#include "shell/game.hpp"

namespace fourcade {

/// Every game, in the order of the hall's cabinets.
std::vector<Game> catalogue();

} // namespace fourcade
