// `gomoku-lab ladder` and `gomoku-lab duel`. They print their results, and throw Error.
#pragma once

#include "games/gomoku/engine/opponents.hpp"

namespace fourcade::gomoku::lab {

using Opponents = std::vector<engine::Opponent>;

/// Each against the one below, and the ratings that follow from the first's.
void climb_ladder(const Opponents& opponents, Rule rule, int games);
void duel(const Opponents& opponents, const std::array<std::string, 2>& ids, Rule rule, int games);

} // namespace fourcade::gomoku::lab
