// The subcommands that work on any game of the catalogue. Each returns what to print.
#pragma once

#include "content/asset_stack.hpp"
#include "shell/game.hpp"

namespace fourcade {

std::string list_levels(const AssetStack& assets, const Game& game, bool json);
/// Plays `games` games, with seeds counting up from the trial's.
std::string simulate(const AssetStack& assets, const Game& game, Trial trial, int games, bool json);

} // namespace fourcade
