// How a sitting's tables stand to the shipped ones, and to those that are in force now.
#pragma once

#include "shell/game_scene.hpp"

namespace fourcade {

/// Whether a new game of this sitting's level would be ranked apart.
bool is_modded(const Arcade& arcade, const Sitting& sitting);
/// A signature of such a game's tables. Empty if the game keeps none, or they cannot be read.
std::string rules_in_force(const Arcade& arcade, const Sitting& sitting);

/// Offers to restart a resumed game if they have been edited since it was last played. If its mod is merely
/// gone, it says so and play goes on. Returns the signature for the sitting to remember.
std::string offer_new_rules(Arcade& arcade, GameScene& scene);

} // namespace fourcade
