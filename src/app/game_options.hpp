// The flags that the games bring to `play` and `simulate`, one for each of Game::options.
#pragma once

#include "app/arguments.hpp"

namespace fourcade {

/// These read no assets. Games that have an option of the same name share its flag.
Parameters play_option_parameters(const std::vector<Game>& games);
Parameters simulated_option_parameters(const std::vector<Game>& games);

/// Throws UsageError for an unknown value, and for an option of another game or mode.
std::map<std::string, std::string> game_options_of(const Arguments& arguments, const std::vector<Game>& games,
                                                   const Game& game, const Mode& mode);

} // namespace fourcade
