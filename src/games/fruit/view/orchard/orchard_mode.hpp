// Orchard, as the catalogue entry sees it.
#pragma once

#include "shell/game.hpp"

namespace fourcade::fruit {

Mode orchard_mode();
std::vector<Level> orchard_levels(const AssetStack& assets);
/// Whether a level is a stage that a mod adds, or one that it makes play differently.
bool is_changed_stage(const AssetStack& assets, const std::string& level);
void check_orchard(const AssetStack& assets, Problems& problems);
TrialResult simulate_orchard(const AssetStack& assets, const Trial& trial);

} // namespace fourcade::fruit
