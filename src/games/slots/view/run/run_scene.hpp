#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::slots {

/// The sitting's level is a tier's id. Throws Error for a saved run or a table that cannot be used.
std::unique_ptr<GameScene> open_run(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::slots
