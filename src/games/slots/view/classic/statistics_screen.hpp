// How Classic's present tally has gone, beside what the odds would have it.
#pragma once

#include "games/slots/rules/classic.hpp"
#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::slots {

std::unique_ptr<Scene> make_statistics_screen(Arcade& arcade, const Classic& game);

} // namespace fourcade::slots
