#pragma once

#include "shell/game.hpp"

namespace fourcade::fruit {

/// FruitFest's place in the catalogue.
Game catalogue_entry();

} // namespace fourcade::fruit
