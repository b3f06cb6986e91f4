// A stage's board as its file draws it: rows of characters, one for each cell.
#pragma once

#include "core/json.hpp"
#include "games/fruit/rules/orchard_grid.hpp"

namespace fourcade::fruit::orchard {

/// Throws Error for a board that could not be played with this many kinds of fruit.
Grid load_layout(const Field& rows, int kinds);
Json save_layout(const Grid& layout);
/// Throws Error, blaming `rows`, unless play could have come to rest like this.
void require_at_rest(const Grid& grid, const Field& rows);

} // namespace fourcade::fruit::orchard
