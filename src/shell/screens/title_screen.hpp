#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// A game's front page. `portal` is the cabinet's screen in the hall, which it zooms out to on leaving.
std::unique_ptr<Scene> make_title_screen(Arcade& arcade, const Game& game, Rect portal);

} // namespace fourcade
