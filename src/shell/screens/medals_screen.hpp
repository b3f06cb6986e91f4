#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// The player's medals and achievements, each with its condition and progress, and their statistics.
/// `first` is one of the arcade's games.
std::unique_ptr<Scene> make_medals_screen(Arcade& arcade, const Game* first = nullptr);

} // namespace fourcade
