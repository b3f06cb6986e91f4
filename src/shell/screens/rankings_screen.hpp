#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// The best results of each game, mode and level, with the player's own best and its place.
/// `first` is one of the arcade's games, and `mode` one of its modes.
std::unique_ptr<Scene> make_rankings_screen(Arcade& arcade, const Game* first = nullptr,
                                            const Mode* mode = nullptr);

} // namespace fourcade
