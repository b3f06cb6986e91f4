// The shop between rounds. It lies over the run's scene, which owns the run.
#pragma once

#include "games/slots/rules/run_commands.hpp"

#include <functional>

namespace fourcade {
class Scene;
struct Arcade;
} // namespace fourcade

namespace fourcade::slots {

struct ShopVisit {
    /// It outlives the screen.
    const Situation& now;
    /// Applies a command and saves the run; false if it is refused. After `start_round` the shop closes.
    std::function<bool(const Command&)> act;
    /// Opens the run's pause menu over the shop.
    std::function<void()> pause;
    /// The quota has just been met, so the reward is counted in. It is in the tokens already.
    bool pays_reward = false;
};

std::unique_ptr<Scene> make_shop_screen(Arcade& arcade, ShopVisit visit);

} // namespace fourcade::slots
