// The player's ways of quitting. While changes cannot reach the disk they would be lost, so these ask first.
#pragma once

#include "shell/arcade.hpp"
#include "stage/scene_stack.hpp"

namespace fourcade {

void ask_to_quit(Scene& asker, Arcade& arcade);
/// For the window's own button. Closing it again while the question is up quits.
void close_window(SceneStack& scenes, Arcade& arcade);

} // namespace fourcade
