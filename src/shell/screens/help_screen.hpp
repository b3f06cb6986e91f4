#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// A picture and two or three sentences, shown before a profile's first game.
std::unique_ptr<Scene> make_intro_card(Arcade& arcade, const Game& game);
/// How to play: the game's topics and its controls.
std::unique_ptr<Scene> make_help_screen(Arcade& arcade, const Game& game);

} // namespace fourcade
