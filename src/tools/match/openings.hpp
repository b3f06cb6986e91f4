// Where a match's games begin. From the empty board Black wins too surely to tell engines apart.
#pragma once

#include "games/gomoku/rules/match.hpp"

namespace fourcade::gomoku::match {

/// Three to six stones that the engine finds level. The same seed gives the same stones.
Match level_opening(Setup setup, std::uint64_t seed);

/// A move string on each line, where "#" starts a comment. Throws an Error that names the line.
std::vector<Match> read_openings(std::string_view bytes, Setup setup);

} // namespace fourcade::gomoku::match
