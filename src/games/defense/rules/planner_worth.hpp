// A bot's estimates of what a tower does to an enemy, from the figures on their cards.
#pragma once

#include "games/defense/rules/battle.hpp"

namespace fourcade::defense {

/// A file of enemies that is expected.
struct Threat {
    Group group;
    /// Zero in the wave that has begun, one in the next, and so on.
    int ahead = 0;
    int vigour = 100;
};

struct Worth {
    /// The damage done to a threat as it goes by, in hundredths.
    std::int64_t toll = 0;
    /// How much longer they stay under every tower's fire, as a percentage.
    int delay = 0;
};

/// Points along a route, in fine units, `road_stride` pixels apart.
inline constexpr int road_stride = 8;
std::vector<Point> road_points(const Route& route);

/// A tower with these ranks, against each threat. `roads` is the pixels of each route within its range.
std::vector<Worth> worths_of(const Level& level, const TowerKind& kind, Ranks ranks,
                             std::span<const Threat> threats, std::span<const int> roads);

} // namespace fourcade::defense
