#pragma once

#include "games/fruit/rules/orchard_run.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::fruit {

/// What the results say of an attempt that is over: the stars and the score for the next, or how far each
/// goal got and a tip. The ways onward are the scene's to add.
Outcome orchard_results(const Strings& strings, const orchard::Run& run);
/// Whether so little was missing that it is worth saying so.
bool was_close(const orchard::Run& run);

} // namespace fourcade::fruit
