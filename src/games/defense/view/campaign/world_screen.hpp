// The world map: the lobby of both modes, with a flag for each level.
#pragma once

#include "shell/level_map.hpp"

namespace fourcade::defense {

/// Throws Error for a broken file.
std::unique_ptr<Scene> make_world_screen(Arcade& arcade, const Game& game, const Mode& mode,
                                         const Homecoming& homecoming = {});

} // namespace fourcade::defense
