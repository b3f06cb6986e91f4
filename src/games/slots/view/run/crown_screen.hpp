// The choice that follows a run's last round: go on for the ranking, or retire.
#pragma once

#include "games/slots/rules/run_commands.hpp"
#include "shell/arcade.hpp"

namespace fourcade::slots {

struct Crowning {
    /// It outlives the screen.
    const Situation& now;
    /// The harder tier that is open now, if there is one.
    std::optional<int> next_tier;
    /// Given `go_on` or `retire`, once the screen has asked to close.
    std::function<void(Verb)> choose;
    std::function<void()> pause;
};

std::unique_ptr<Scene> make_crown_screen(Arcade& arcade, Crowning crowning);

} // namespace fourcade::slots
