// What Kingdom Watch offers to the command line.
#pragma once

#include "shell/game.hpp"

namespace fourcade::defense {

std::vector<ChoiceOption> choice_options();
TrialResult simulate(const AssetStack& assets, const Trial& trial);
std::vector<Subcommand> subcommands();

} // namespace fourcade::defense
