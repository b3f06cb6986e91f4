// A battle as part of a profile's campaign: fought with its upgrades, and turned into stars, goals and a
// ranking. A level that is still locked can be played, but earns nothing.
#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::defense {

/// Throws Error for a saved battle, a level or an option that cannot be used.
std::unique_ptr<GameScene> make_campaign_scene(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::defense
