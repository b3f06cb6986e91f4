// Clear, as the catalogue entry sees it.
#pragma once

#include "shell/game.hpp"

namespace fourcade::fruit {

Mode clear_mode();
std::vector<Level> clear_levels();
/// Throws Error for a save that cannot be used.
std::unique_ptr<GameScene> open_clear(Arcade& arcade, const Sitting& sitting);
TrialResult simulate_clear(const Trial& trial);

} // namespace fourcade::fruit
