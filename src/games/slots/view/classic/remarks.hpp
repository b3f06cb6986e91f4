// A spin and a tally, put into words.
#pragma once

#include "games/slots/rules/classic.hpp"
#include "games/slots/view/machine/status_bar.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::slots {

/// In the plural. A mod's own symbol need not come with a name, and then goes by its id.
std::string symbol_name(const std::string& symbol, const Strings& strings);

/// While the reels turn. `last_win` is that of the spin before.
Status remark_on_start(int bet, int last_win, const Strings& strings);
Status remark_on(const Spin& spin, const Classic& after, const Strings& strings);
Outcome tally_outcome(const Classic& game, const Strings& strings);

} // namespace fourcade::slots
