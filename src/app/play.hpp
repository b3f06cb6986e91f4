#pragma once

#include "app/options.hpp"
#include "shell/game.hpp"

namespace fourcade {

/// `fourcade play`: straight into a game.
struct PlayRequest {
    const Game* game = nullptr;
    const Mode* mode = nullptr;
    Choice choice;
    std::optional<std::uint64_t> seed;
    bool fresh = false;
};

/// Opens the window and plays until it is closed or the script ends. Returns the exit status: a fatal
/// error is logged, and shown in a message box unless a script is playing.
int play(const Options& options, const std::vector<Game>& games, const PlayRequest& request);

} // namespace fourcade
