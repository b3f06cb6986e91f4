#pragma once

#include "shell/game.hpp"

namespace fourcade {

/// Every game, in the order of the hall's cabinets. Throws Error for an entry that could not be played.
std::vector<Game> catalogue();

} // namespace fourcade
