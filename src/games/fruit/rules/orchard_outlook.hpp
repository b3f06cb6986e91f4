// How a position in Orchard looks to a bot. Everything is in hundredths of an ordinary move.
#pragma once

#include "games/fruit/rules/orchard_run.hpp"

namespace fourcade::fruit::orchard {

/// A guess at the work that the goals still need.
int work_left(const Run& run);
/// What the specials on the board should save, each by itself.
int stored_power(const Grid& grid);
/// What is to come of specials that touch or nearly touch, and of groups large enough to leave one.
int promise(const Grid& grid);

} // namespace fourcade::fruit::orchard
