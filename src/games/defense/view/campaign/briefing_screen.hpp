// A level's card on the world map: its idea, the enemies to come, and the terms to fight it on.
#pragma once

#include "shell/arcade.hpp"
#include "stage/text.hpp"

namespace fourcade::defense {

struct Briefing {
    std::string level;
    bool endless = false;
    std::optional<std::int64_t> best;
    /// Away from the level's flag.
    Align side = Align::right;
    std::function<void(const Choice&)> launch;
    /// Set if a saved battle is waiting on this level.
    std::function<void()> resume;
};

/// Throws Error for a level that cannot be read.
std::unique_ptr<Scene> make_briefing_screen(Arcade& arcade, Briefing briefing);

} // namespace fourcade::defense
