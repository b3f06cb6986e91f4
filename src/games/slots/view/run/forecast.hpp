// What each of a turn's choices would bring. Once the reels have landed, that is their pay as they stand and
// after any one nudge. Before a spin, it is the spin's exact odds with any reels held.
#pragma once

#include "games/slots/rules/run_payout.hpp"

#include <map>

namespace fourcade::slots {

struct Nudge {
    int reel = 0;
    /// 1 is up.
    int step = 0;
    /// The symbol that it brings into the window.
    SymbolId incoming = 0;
    Payout payout;
};

/// Of the next spin, before any nudge.
struct HoldOdds {
    double mean = 0;
    /// Of meeting the quota at once, from 0 to 1.
    double chance = 0;
};

struct Forecast {
    Payout standing;
    std::vector<PayStep> steps;
    /// From the left, up before down. Empty if no nudge is left.
    std::vector<Nudge> nudges;
    /// For each choice of reels, that of none included. Empty if none can be held.
    std::map<HeldReels, HoldOdds> holds;
    /// The best choice, if it is worth a hold: early on it must double the mean, and less as the spins run
    /// out. On the last spin it is the one that is likeliest to meet the quota.
    std::optional<HeldReels> worth_holding;
    /// Whether the player wants the good choices pointed out.
    bool hinted = true;

    /// The nudge that pays most, if that is more than standing still.
    const Nudge* best() const;
    /// All that pay more than standing still, the best last; none unless it is `hinted`.
    std::vector<const Nudge*> gainful() const;
    /// The reels that are `worth_holding`, from the left; none unless it is `hinted`.
    std::vector<int> gainful_holds() const;
    /// Whether a nudge or a hold is pointed out.
    bool has_hint() const { return hinted && (worth_holding || best() != nullptr); }
};

Forecast forecast_of(const Situation& now);
/// To meet the quota.
Credits still_needed(const Situation& now);
/// Collecting now would lose the run, though one nudge would meet the quota.
bool is_needless_loss(const Situation& now, const Forecast& forecast);
/// The best nudge gains so little of the quota that a later spin should have a better use for it.
bool is_slight(const Situation& now, const Forecast& forecast);
/// Before a spin: what the held reels match among themselves. Their lines will pay at least that.
Matches held_matches(const Situation& now);

} // namespace fourcade::slots
