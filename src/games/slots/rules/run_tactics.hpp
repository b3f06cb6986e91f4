// How the planner plays a spin. It gives each hold and nudge a price, what it should earn if kept, and uses
// one only for more than that. The price falls to nothing as the round runs out.
#pragma once

#include "games/slots/rules/run_commands.hpp"
#include "games/slots/rules/run_outlook.hpp"

namespace fourcade::slots {

ReelSet planned_holds(const Situation& now, const Outlook& outlook, const Sample& sample);
/// The first nudge on the way to the best landing within reach, or `collect`.
Command planned_nudge(const Situation& now, const Outlook& outlook);

} // namespace fourcade::slots
