// The ways from a menu into a game. Each asks before it replaces a game in progress, shows the first-run
// card, and tells the player if the game cannot start.
#pragma once

#include "shell/arcade.hpp"

namespace fourcade {

/// False, with a toast that gives the cause, if `start` throws Error.
bool attempt_start(Arcade& arcade, const std::function<void()>& start);
/// A message about the file at `path`, for a toast, which has no room for its folders.
std::string without_folders(const std::string& cause, const std::string& path);

void continue_game(Scene& title, Arcade& arcade, const Game& game, const Mode& mode);
/// Opens the mode's lobby if it has one, and otherwise a new game.
void start_mode(Scene& title, Arcade& arcade, const Game& game, const Mode& mode);
void open_title_item(Scene& title, Arcade& arcade, const Game& game, const TitleItem& item);
/// For a game that opens files. Null, with a toast that gives the cause, if it cannot open this one.
std::unique_ptr<Scene> scene_for_file(Arcade& arcade, const Game& game, const std::string& path);
/// The new game takes the lobby's place, so that every game lies directly on its title.
void launch_game(Scene& lobby, Arcade& arcade, const Game& game, const Mode& mode, const Choice& choice);
/// So does the saved one.
void continue_in_place(Scene& lobby, Arcade& arcade, const Game& game, const Mode& mode);

} // namespace fourcade
