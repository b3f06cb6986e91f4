// Classic's bots, playing Clear. None sees the known solution or takes a pop back.
#pragma once

#include "games/fruit/rules/bots.hpp"
#include "games/fruit/rules/clear_puzzle.hpp"

namespace fourcade::fruit {

/// To the empty board or a dead end. The planner searches for a whole way before it starts.
Puzzle play_puzzle(Bot bot, const ClearSize& size, std::uint64_t seed);

} // namespace fourcade::fruit
