// A run as JSON: whole, by names, and with the table that it was started with.
#pragma once

#include "core/json.hpp"
#include "games/fruit/rules/run.hpp"

namespace fourcade::fruit {

Json save_run(const Run& run);
/// Throws Error for anything that play could not go on from.
Run load_run(const Field& saved);
/// What a script's `dump` prints.
Json describe(const Run& run);

} // namespace fourcade::fruit
