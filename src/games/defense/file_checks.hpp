// Kingdom Watch's tables and maps, as the catalogue entry sees them.
#pragma once

#include "shell/game.hpp"

namespace fourcade::defense {

void check_files(const AssetStack& assets, Problems& problems);
std::vector<std::string> sprites_needed(const AssetStack& assets);
std::string rules_in_force(const AssetStack& assets, const Mode& mode, const std::string& level);

} // namespace fourcade::defense
