// The score: points for each piece of gold earned, and for each life left after a victory.
#pragma once

#include "games/defense/rules/battle.hpp"

namespace fourcade::defense {

inline constexpr int points_per_gold = 5;
inline constexpr int points_per_life = 500;

/// Gold from a bounty or an early call. A refund is not earned, so that it scores nothing.
inline void earn(Battle& battle, int gold) {
    count_up(battle.gold, gold);
    count_up(battle.score, gold * points_per_gold);
}

} // namespace fourcade::defense
