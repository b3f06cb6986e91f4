#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::slots {

/// Throws Error for a saved game or a rule table that cannot be used.
std::unique_ptr<GameScene> open_classic(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::slots
