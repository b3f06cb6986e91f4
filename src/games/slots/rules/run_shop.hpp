// The shop between rounds: what it offers, and what buying does.
#pragma once

#include "games/slots/rules/run_commands.hpp"

namespace fourcade::slots {

/// Fills the shelves afresh. No charm that the player owns is offered.
void stock_shop(Situation& now, Random& random);
/// Carries out a legal purchase or sale. Restocking is only paid for here.
void trade(Situation& now, const Command& command);

} // namespace fourcade::slots
