// Asks how many spins to play automatically, and says how much they would bet.
#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::slots {

std::unique_ptr<Scene> make_auto_spin_screen(Arcade& arcade, int bet, std::function<void(int)> start);

} // namespace fourcade::slots
