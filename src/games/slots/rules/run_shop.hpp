// The shop between rounds: what it offers, and what buying does.
#pragma once

#include "games/slots/rules/run_commands.hpp"

namespace fourcade::slots {

/// The symbols that its effects and perks name.
SymbolSet symbols_called_for(const Charm& charm);

/// Fills the shelves afresh. No charm that the player owns is offered. The first symbol is one that the
/// player's charms call for, if they name any.
void stock_shop(Situation& now, Random& random);
/// Carries out a legal purchase or sale. Restocking is only paid for here.
void trade(Situation& now, const Command& command);

} // namespace fourcade::slots
