// The engine's part in a swap2 opening.
#pragma once

#include "games/gomoku/engine/question.hpp"

namespace fourcade::gomoku::engine {

/// Black, white, black and so on: up to eight stones that leave the sides about level.
std::vector<Spot> propose_opening(Setup setup, std::uint64_t seed, const Limits& limits, int stones = 3);

/// The colour to take with three or five stones down. White is to move, with `think` as usual.
Side choose_colour(const Situation& situation, const Limits& limits);

/// A fair limit for either, in nodes.
constexpr std::int64_t swap2_nodes = 60'000;

} // namespace fourcade::gomoku::engine
