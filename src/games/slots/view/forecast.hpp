// What reels that have landed would pay: as they stand, and after any one nudge.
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

struct Forecast {
    Payout standing;
    std::vector<PayStep> steps;
    /// From the left, up before down. Empty if no nudge is left.
    std::vector<Nudge> nudges;
    /// Whether the player wants the good ones pointed out.
    bool hinted = true;

    /// The one that pays most, if that is more than standing still.
    const Nudge* best() const;
    /// All that pay more than standing still, the best last; none unless it is `hinted`.
    std::vector<const Nudge*> gainful() const;
};

/// The mean pay of the next spin, reckoned once for each choice of held reels. It serves for one turn.
class HoldMeans {
public:
    double of(const Situation& now);

private:
    std::map<std::array<bool, reel_count>, double> known_;
};

Forecast forecast_of(const Situation& now);
/// Collecting now would lose the run, though one nudge would meet the quota.
bool is_needless_loss(const Situation& now, const Forecast& forecast);
/// Before a spin: what the held reels match among themselves. Their lines will pay at least that.
Matches held_matches(const Situation& now);
Matches matches_showing(const Situation& now, Cells among = Cells::all());

} // namespace fourcade::slots
