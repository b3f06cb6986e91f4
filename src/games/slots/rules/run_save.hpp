// A run as JSON: whole, with its tables, for saving; and without them and its luck for a script's `dump`.
#pragma once

#include "games/slots/rules/run.hpp"

namespace fourcade::slots {

Json save(const Run& run);
/// Throws Error for a run that could not be played on.
Run load_run(const Field& saved);

Json describe(const Run& run);

} // namespace fourcade::slots
