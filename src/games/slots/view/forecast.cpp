#include "games/slots/view/forecast.hpp"

#include "games/slots/rules/run.hpp"
#include "games/slots/rules/run_odds.hpp"

namespace fourcade::slots {

const Nudge* Forecast::best() const {
    const auto most =
        std::ranges::max_element(nudges, {}, [](const Nudge& nudge) { return nudge.payout.total(); });
    return most != nudges.end() && most->payout.total() > standing.total() ? &*most : nullptr;
}

std::vector<const Nudge*> Forecast::gainful() const {
    if (!hinted) {
        return {};
    }
    std::vector<const Nudge*> found;
    for (const Nudge& nudge : nudges) {
        if (nudge.payout.total() > standing.total() && &nudge != best()) {
            found.push_back(&nudge);
        }
    }
    if (best() != nullptr) {
        found.push_back(best());
    }
    return found;
}

double HoldMeans::of(const Situation& now) {
    const auto [entry, is_new] = known_.try_emplace(now.held);
    if (is_new) {
        const RunOdds odds = odds_of(now);
        entry->second = static_cast<double>(odds.mean) + static_cast<double>(odds.mean_rest) / odds.landings;
    }
    return entry->second;
}

Forecast forecast_of(const Situation& now) {
    Forecast forecast;
    forecast.standing = Reckoner(now).reckon(landing_of(now), &forecast.steps);
    for (int reel = 0; reel < reel_count; ++reel) {
        for (const int step : {1, -1}) {
            // A nudge draws no random number, so a run without its luck plays it truly.
            if (Run trial{now}; apply(trial, {Verb::nudge, reel, step})) {
                forecast.nudges.push_back({reel, step, trial.now.symbol_at(reel, step),
                                           Reckoner(trial.now).reckon(landing_of(trial.now))});
            }
        }
    }
    return forecast;
}

bool is_needless_loss(const Situation& now, const Forecast& forecast) {
    const Credits needed = terms_of(now).quota - now.banked;
    const Nudge* const best = forecast.best();
    return now.spins == 0 && forecast.standing.total() < needed && best != nullptr &&
           best->payout.total() >= needed;
}

Matches matches_showing(const Situation& now, Cells among) {
    return Matcher(*now.tables, terms_of(now)).matches_in(window_at(now.strips, now.stops), among);
}

Matches held_matches(const Situation& now) {
    Cells held;
    for (int cell = 0; cell < cell_count; ++cell) {
        if (now.held[cell / 3]) {
            held.add(cell);
        }
    }
    return matches_showing(now, held);
}

} // namespace fourcade::slots
