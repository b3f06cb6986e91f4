// The rankings that a game has, in the order in which a player steps through them.
#pragma once

#include "shell/arcade.hpp"

namespace fourcade {

/// A mode, or one of its levels. The first rated mode stands for all of them.
struct Contest {
    const Mode* mode = nullptr;
    Level level;
};

/// Those of one mode stand together. `stored` are the boards that have a score.
std::vector<Contest> contests_of(const Arcade& arcade, const Game& game, const std::vector<Board>& stored);

} // namespace fourcade
