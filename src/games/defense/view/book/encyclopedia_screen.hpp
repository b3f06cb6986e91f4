// The encyclopedia: every tower, hero and spell, and the foes that this profile has met.
#pragma once

#include "games/defense/rules/level.hpp"
#include "shell/arcade.hpp"

namespace fourcade::defense {

/// With a battle's level, its figures are that battle's; otherwise they are those before any upgrade, and it
/// throws Error for a table that cannot be used.
std::unique_ptr<Scene> make_encyclopedia_screen(Arcade& arcade, const SharedLevel& level = nullptr);

} // namespace fourcade::defense
