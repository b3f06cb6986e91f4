// `fourcade gomoku solve`.
#pragma once

#include "shell/game.hpp"

namespace fourcade::gomoku {

Subcommand solve_command();

} // namespace fourcade::gomoku
