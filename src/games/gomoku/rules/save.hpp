// A saved game is its setup and its move string, with a contest's terms, choices and clocks. Loading
// replays it under the rules, so a damaged save throws an Error and can never give an impossible position.
#pragma once

#include "core/json.hpp"
#include "games/gomoku/rules/contest.hpp"

namespace fourcade::gomoku {

Json save(const Match& match);
Match load(const Field& saved);

Json save(const Contest& contest);
Contest load_contest(const Field& saved);

/// The state as a script's `dump` shows it.
Json describe(const Match& match);
Json describe(const Contest& contest);

} // namespace fourcade::gomoku
