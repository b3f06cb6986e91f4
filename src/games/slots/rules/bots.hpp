// Players for simulations and the miniature. They see only what a player sees, so never a stop to come, and
// none of them can change the return: they differ in how they stake.
#pragma once

#include "games/slots/rules/classic.hpp"

#include <string_view>

namespace fourcade::slots {

/// `random` picks any bet that it can afford and `greedy` the largest; `planner` aims at doubling its
/// credits.
enum class Bot : std::uint8_t { random, greedy, planner };
inline constexpr std::array<std::string_view, 3> bot_names{"random", "greedy", "planner"};
/// Throws Error for any other name.
Bot bot_named(const std::string& name);

/// Chooses a bet and spins. Nothing when out of credits.
std::optional<Spin> play_turn(Classic& game, Bot bot, Random& whim);
/// Until the credits are gone, or for a thousand spins.
void play_tally(Classic& game, Bot bot, Random& whim);
/// What a simulation counts as a win.
bool has_doubled(const Classic& game);

} // namespace fourcade::slots
