// Endless waves: a level's own, and then mixtures of them with ever more health, the same for every player.
#pragma once

#include "core/json.hpp"

namespace fourcade::defense {

/// Long before the last of them, enemies have ten thousand times their health.
inline constexpr int endless_wave_count = 150;

/// From a level's table of waves to another in the same format, which locks no tower.
Json endless_waves(const Field& table);

} // namespace fourcade::defense
