#pragma once

#include "shell/arcade.hpp"

namespace fourcade {

/// What a card or a cabinet boasts for the profile: its rating in a rated mode, the mode's `card_stat`, or
/// else its best score on the level. Nothing before its first result.
std::optional<std::string> personal_best(const Arcade& arcade, const Game& game, const Mode& mode,
                                         const std::string& level);

} // namespace fourcade
