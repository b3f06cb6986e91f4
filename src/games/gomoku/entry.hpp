#pragma once

#include "shell/game.hpp"

namespace fourcade::gomoku {

Game catalogue_entry();

} // namespace fourcade::gomoku
