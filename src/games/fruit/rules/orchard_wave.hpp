// Everything that a pop or a blast sets off, beat by beat, before anything falls. A wave draws no random
// number, which is why a preview is exact.
#pragma once

#include "games/fruit/rules/orchard_turn.hpp"

namespace fourcade::fruit::orchard {

/// Pops or fires a playable group, whose first cell is the chosen one.
void play_wave(Turn turn, const Group& group);
/// Sets off every special on the board, one after another from `beat`.
void fire_all(Turn turn, int beat);

} // namespace fourcade::fruit::orchard
