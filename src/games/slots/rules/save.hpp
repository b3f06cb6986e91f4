// A game of Classic as JSON: whole, with its tables, for saving; and in brief for a script's `dump`.
#pragma once

#include "games/slots/rules/classic.hpp"

namespace fourcade::slots {

Json save(const Classic& game);
/// Throws Error unless every field is one that play could have led to.
Classic load_classic(const Field& saved);

Json describe(const Classic& game);

} // namespace fourcade::slots
