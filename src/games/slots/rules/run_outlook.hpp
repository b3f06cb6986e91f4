// What a machine may be expected to pay, as the bots judge it: from a sample of landings, never from the
// run's own luck. Two machines that are judged by one Sample meet the same landings, so a small difference
// shows.
#pragma once

#include "core/random.hpp"
#include "games/slots/rules/run_payout.hpp"

namespace fourcade::slots {

/// In hundredths of a credit.
using Worth = std::int64_t;

/// It stops far above any quota of a run's own rounds, so that sums and ratios of it cannot overflow.
constexpr Worth worth_of(Credits credits) {
    return std::min<Credits>(credits, 20'000'000'000) * 100;
}

/// Landings that are spread more evenly than random ones, so that few are needed.
class Sample {
public:
    explicit Sample(Random& random);

    Stops stops(const RunStrips& strips, int index) const;

private:
    std::array<std::uint32_t, reel_count> start_{};
};

struct Outlook {
    /// Left to luck.
    Worth spin = 0;
    Worth last_spin = 0;
    /// What one adds, when it is kept for a good moment.
    Worth nudge = 0;
    Worth hold = 0;
    /// With all of its spins, holds and nudges.
    Worth round = 0;
    /// In a round, by each charm.
    std::array<int, max_charms> growth{};
};

/// Of the present round as a whole; in the shop, of the one to come.
Outlook outlook_of(const Situation& now, const Sample& sample);
/// Only the outlook's `spin`.
Worth plain_spin(const Situation& now, const Sample& sample);

/// A spin in the middle of a round, with nothing held or nudged.
Landing typical_landing(const Terms& terms);
/// After one more nudge.
Landing nudged(Landing landing, const RunStrips& strips, int reel, int step);
/// The first effect of the player's charms that counts this, or null.
const Effect* effect_counting(const Situation& now, Countable counted);

/// The mean of `judge(landing)` over spins from `from`, with the reels of `held` staying where they are.
template <class Judge>
Worth mean_holding(const RunStrips& strips, const Landing& from, ReelSet held, const Sample& sample,
                   int count, Judge judge) {
    Landing landing = from;
    Worth sum = 0;
    for (int index = 0; index < count; ++index) {
        const Stops stops = sample.stops(strips, index);
        for (int reel = 0; reel < reel_count; ++reel) {
            landing.stops[reel] = (held >> reel & 1U) != 0 ? from.stops[reel] : stops[reel];
        }
        sum += judge(landing);
    }
    return sum / count;
}

} // namespace fourcade::slots
