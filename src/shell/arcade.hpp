#pragma once

#include "core/dates.hpp"
#include "shell/game.hpp"
#include "shell/toasts.hpp"
#include "store/settings.hpp"
#include "store/store.hpp"

namespace fourcade {

struct ModDesk;

/// What the hall, the games and the shared screens have beyond a scene's context.
struct Arcade {
    Context& context;
    const std::vector<Game>& games;
    Store& store;
    /// The loop applies and saves a change at once.
    Settings& settings;
    Toasts& toasts;
    /// For the next new game; each later one follows from it.
    std::uint64_t next_seed = 0;
    /// Set by a game that is leaving, for its title to leave too.
    bool heading_for_hall = false;
    /// Seconds since 1970.
    std::function<std::int64_t()> now = current_time;
    /// Null where there are no mods to manage, as in a benchmark.
    ModDesk* mods = nullptr;
};

} // namespace fourcade
