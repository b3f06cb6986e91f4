#pragma once

#include "games/fruit/rules/orchard_run.hpp"
#include "games/fruit/view/orchard/orchard_progress.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::fruit {

/// Where the player stands once an attempt has been counted, and the ways on from it.
struct Standing {
    const OrchardProgress& progress;
    /// False for a stage that was played while it was locked.
    bool counts = true;
    bool has_ranked_score = false;
    MenuItem map;
    std::function<void(const std::string& stage)> go_on;
};

/// What the results say of an attempt that is over: the stars and the score for the next, or how far each
/// goal got and a tip.
Outcome orchard_results(const Strings& strings, const orchard::Run& run, const Standing& standing);
/// Whether so little was missing that it is worth saying so.
bool was_close(const orchard::Run& run);

} // namespace fourcade::fruit
