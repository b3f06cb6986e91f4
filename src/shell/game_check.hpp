// Tells whoever adds a game what it still lacks, at once, and not when some screen first needs it.
#pragma once

#include "shell/game.hpp"
#include "stage/context.hpp"

namespace fourcade {

/// Throws Error, naming the game and the field, for an entry that could not be played.
void check_catalogue(const std::vector<Game>& games);
/// Reports, in one message, the texts that the shared screens need for this game and that no file has.
void report_missing_texts(const Context& context, const Game& game);

} // namespace fourcade
