// Where a run is chosen: its tier, and its seed if the player has been given one.
#pragma once

#include "shell/game.hpp"

namespace fourcade::slots {

/// A Mode::lobby. The mode's levels are the tiers, by their ids.
std::unique_ptr<Scene> make_tier_lobby(Arcade& arcade, const Game& game, const Mode& mode);

} // namespace fourcade::slots
