// How a run ends: its results, and its seed to pass on.
#pragma once

#include "games/slots/rules/run.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::slots {

/// Puts a line that names the tier and the seed on the clipboard, and says so.
void copy_seed(Arcade& arcade, const Run& run);

/// The words, the figures and the build. The scene adds the buttons.
Outcome run_outcome(const Run& run, const Strings& strings);

} // namespace fourcade::slots
