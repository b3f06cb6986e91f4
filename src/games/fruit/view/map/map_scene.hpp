// Orchard's lobby: a path through the seasons, a screen to each, with the keeper walking from stage to stage.
#pragma once

#include "shell/level_map.hpp"

namespace fourcade::fruit {

/// Throws Error if the list of stages or the map's own file cannot be used.
std::unique_ptr<Scene> make_orchard_map(Arcade& arcade, const Game& game, const Mode& mode,
                                        const Homecoming& homecoming = {});

} // namespace fourcade::fruit
