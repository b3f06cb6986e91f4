#pragma once

#include "shell/game.hpp"

namespace fourcade::slots {

Game catalogue_entry();

} // namespace fourcade::slots
