// The timetable by which enemies enter the field.
#pragma once

#include "games/defense/rules/events.hpp"

namespace fourcade::defense {

/// There must be a coming wave.
void begin_wave(Battle& battle);
/// One tick of the timetable: enemies enter, and the next wave begins when its countdown ends.
void run_waves(Battle& battle, Events& events);
bool all_have_entered(const Battle& battle);

} // namespace fourcade::defense
