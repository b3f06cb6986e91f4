// What stands in for whatever a game leaves out, so that a small one needs no art and few texts. Each
// function gives the game's own where it has one.
#pragma once

#include "shell/game.hpp"
#include "stage/vignette.hpp"

namespace fourcade {

/// The string key of a mode's `name`, `text`, `score` or `best`. An only mode may go without the first two.
std::string mode_key(const Strings& strings, const Game& game, const Mode& mode, const std::string& part);
/// The string key of a goal's `name` or `text`. The stock medals may go without either.
std::string goal_key(const Strings& strings, const Game& game, const Goal& goal, const std::string& part);

/// These two give a sprite's name.
std::string mode_picture(const Context& context, const Game& game, const Mode& mode);
std::string emblem_of(const Context& context, const Game& game);
/// Empty if there is no such piece, which keeps the music of the scene beneath.
std::string music_if_any(const Context& context, const std::string& name);

/// Both may throw Error.
std::unique_ptr<Vignette> miniature_of(Context& context, const Game& game);
std::unique_ptr<Vignette> title_backdrop_of(Context& context, const Game& game);

} // namespace fourcade
