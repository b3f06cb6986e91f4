// The run, as the catalogue sees it. Its levels are the tiers.
#pragma once

#include "shell/game.hpp"

namespace fourcade::slots {

inline constexpr std::string_view run_mode_id = "run";

Mode run_mode();
std::vector<Level> tier_levels(const AssetStack& assets);

} // namespace fourcade::slots
