#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// Asks for a name, typed or picked from keys on the screen, and an avatar. A profile with no id is a new
/// one. `on_done` is given a name that the store accepts, and is not called if the player backs out.
std::unique_ptr<Scene> make_name_screen(Arcade& arcade, const Profile& profile,
                                        std::function<void(const Profile&)> on_done);

} // namespace fourcade
