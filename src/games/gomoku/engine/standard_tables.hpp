// Whether the opponents and the puzzles are the shipped ones. Only those count towards ratings and rankings.
#pragma once

#include <string>

namespace fourcade {
class AssetStack;
} // namespace fourcade

namespace fourcade::gomoku::engine {

/// Of the puzzles if `level` names one, or of the opponents if it is empty. Throws Error.
std::string table_signature(const AssetStack& assets, const std::string& level);

/// False also for a table that cannot be read.
bool has_standard_rules(const AssetStack& assets, const std::string& level);

} // namespace fourcade::gomoku::engine
