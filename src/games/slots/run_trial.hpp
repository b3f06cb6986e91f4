// A run played by a bot, for `fourcade simulate slots --mode run`.
#pragma once

#include "shell/game.hpp"

namespace fourcade::slots {

/// The trial's level is a tier, or empty for the first. Its marks are "way/ID" and "charm/ID", as the run
/// ended. Throws Error for an unknown tier or bot.
TrialResult simulate_run(const AssetStack& assets, const Trial& trial);

} // namespace fourcade::slots
