// The world map: the lobby of both modes, with a flag for each level.
#pragma once

#include "shell/arcade.hpp"

namespace fourcade::defense {

/// How the player comes to the map from a battle.
struct Homecoming {
    /// The level that was fought.
    std::string from;
    /// A level whose card is opened, once the trail has reached it.
    std::string onward;
};

/// Throws Error for a broken file.
std::unique_ptr<Scene> make_world_screen(Arcade& arcade, const Game& game, const Mode& mode,
                                         const Homecoming& homecoming = {});

} // namespace fourcade::defense
