#include "games/slots/view/run/forecast.hpp"

#include "games/slots/rules/run.hpp"
#include "games/slots/rules/run_odds.hpp"

#include <bit>

namespace fourcade::slots {

namespace {

HoldOdds odds_holding(Situation now, const HeldReels& held) {
    now.held = held;
    const RunOdds odds = odds_of(now);
    const double landings = odds.landings;
    return {static_cast<double>(odds.mean) + odds.mean_rest / landings, odds.quota_ways / landings};
}

/// How choosy to be with a stock: 1 with five spins or more for each, down to 0 when some would be left over.
double thrift(int stock, int spins) {
    return std::clamp((spins - stock) / (4.0 * std::max(stock, 1)), 0.0, 1.0);
}

Forecast before_spin(const Situation& now) {
    Forecast forecast;
    if (!now.has_spun || now.holds == 0) {
        return forecast;
    }
    for (ReelSet set = 0; set < 1U << reel_count; ++set) {
        if (std::popcount(set) <= most_held) {
            forecast.holds[reels_in(set)] = odds_holding(now, reels_in(set));
        }
    }
    // Of equals the first is found, and to hold none is the first of all.
    const auto& [reels, odds] = *std::ranges::max_element(forecast.holds, {}, [&](const auto& choice) {
        return std::pair(now.spins == 1 ? choice.second.chance : 0.0, choice.second.mean);
    });
    const double least = (1 + thrift(now.holds, now.spins)) * forecast.holds.at({}).mean;
    if (reels != HeldReels{} && (now.spins == 1 || odds.mean >= least)) {
        forecast.worth_holding = reels;
    }
    return forecast;
}

} // namespace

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

std::vector<int> Forecast::gainful_holds() const {
    std::vector<int> reels;
    for (int reel = 0; hinted && worth_holding && reel < reel_count; ++reel) {
        if ((*worth_holding)[reel]) {
            reels.push_back(reel);
        }
    }
    return reels;
}

Forecast forecast_of(const Situation& now) {
    if (now.phase == Phase::ready) {
        return before_spin(now);
    }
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

Credits still_needed(const Situation& now) {
    return terms_of(now).quota - now.banked;
}

bool is_needless_loss(const Situation& now, const Forecast& forecast) {
    const Credits needed = still_needed(now);
    const Nudge* const best = forecast.best();
    return now.spins == 0 && forecast.standing.total() < needed && best != nullptr &&
           best->payout.total() >= needed;
}

bool is_slight(const Situation& now, const Forecast& forecast) {
    const Terms terms = terms_of(now);
    const Credits win = (forecast.best() != nullptr ? forecast.best()->payout : forecast.standing).total();
    const double pace = static_cast<double>(terms.quota) / terms.spins;
    return now.banked + win < terms.quota &&
           static_cast<double>(win - forecast.standing.total()) < 1.5 * pace * thrift(now.nudges, now.spins);
}

Matches held_matches(const Situation& now) {
    Cells held;
    for (int cell = 0; cell < cell_count; ++cell) {
        if (now.held[cell / 3]) {
            held.add(cell);
        }
    }
    return Matcher(*now.tables, terms_of(now)).matches_in(window_at(now.strips, now.stops), held);
}

} // namespace fourcade::slots
