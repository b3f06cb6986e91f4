// An attempt at an Orchard stage as JSON: whole, by names, and with the stage that it was started with.
#pragma once

#include "core/json.hpp"
#include "games/fruit/rules/orchard_run.hpp"

namespace fourcade::fruit::orchard {

Json save_run(const Run& run);
/// Throws Error for anything that play could not have led to, or could not go on from.
Run load_run(const Field& saved);
/// What a script's `dump` prints: level, board (rows of Stage::name_of), selected (a count of cells), worth,
/// reward, targets (a count), moves_left, goals (what is left, by name), score, outcome and stars.
Json describe(const Run& run);

} // namespace fourcade::fruit::orchard
