// Daily, as the catalogue entry sees it.
#pragma once

#include "shell/game.hpp"

namespace fourcade::fruit {

Mode daily_mode();
/// Throws Error for a save that cannot be used.
std::unique_ptr<GameScene> open_daily(Arcade& arcade, const Sitting& sitting);
/// The seed is the day, counted from 1970-01-01. Two stars are a win.
TrialResult simulate_daily(const Trial& trial);

} // namespace fourcade::fruit
