#include "games/slots/rules/run_outlook.hpp"

#include "core/geometry.hpp"

#include <bit>
#include <functional>
#include <numeric>

namespace fourcade::slots {

namespace {

constexpr int plain_landings = 120;
constexpr int nudged_landings = 20;
/// Holds are tried on every fourth of the best-paying landings.
constexpr int held_landings = 6;
constexpr int held_spacing = 4;
constexpr int spins_of_a_hold = 6;
/// Neighbours, since matches are made of them.
constexpr std::array<ReelSet, 5> usual_holds{0b0011, 0b0110, 0b1100, 0b0111, 0b1110};

class Survey {
public:
    Survey(const Situation& now, const Sample& sample)
        : now_(now), sample_(sample), terms_(terms_of(now)), reckoner_(now),
          typical_(typical_landing(terms_)) {}

    Outlook outlook() {
        Outlook outlook;
        survey_plain_spins();
        outlook.spin = std::accumulate(pays_.begin(), pays_.end(), Worth{0}) / plain_landings;
        outlook.last_spin =
            effect_counting(now_, Countable::last_spin) != nullptr ? last_spin() : outlook.spin;

        // In hundredths, since those that the reels give are a mean.
        const int nudges = std::min(terms_.nudges * 100 + won_nudges_ * terms_.spins * 100 / plain_landings,
                                    terms_.spins * 200);
        const int holds = std::min(terms_.holds * 100 + won_holds_ * terms_.spins * 100 / plain_landings,
                                   (terms_.spins - 1) * 100);
        outlook.nudge = nudge_worth(nudges);
        outlook.hold = hold_worth(outlook.spin);
        outlook.round = outlook.spin * (terms_.spins - 1) + outlook.last_spin +
                        (outlook.nudge * nudges + outlook.hold * holds) / 100;
        // The nudges and holds go where they earn most, which is the last spin if that pays more.
        outlook.round += (outlook.last_spin - outlook.spin) * std::min(nudges + holds, 300) / 200;
        for (int place = 0; place < max_charms; ++place) {
            outlook.growth[place] = static_cast<int>(std::min<Credits>(
                plain_growth_[place] * terms_.spins / plain_landings +
                    std::max<Credits>(nudged_growth_[place], 0) * nudges / (100 * nudged_landings),
                most_growth));
        }
        return outlook;
    }

private:
    Landing landing_at(int index) const {
        Landing landing = typical_;
        landing.stops = sample_.stops(now_.strips, index);
        return landing;
    }

    Worth pay(const Landing& landing) const { return worth_of(reckoner_.reckon(landing).total()); }

    void survey_plain_spins() {
        for (int index = 0; index < plain_landings; ++index) {
            const Payout payout = reckoner_.reckon(landing_at(index));
            pays_[index] = worth_of(payout.total());
            won_nudges_ += payout.nudges;
            won_holds_ += payout.holds;
            for (std::size_t place = 0; place < now_.charms.size(); ++place) {
                const int grown = payout.growth[place] - now_.charms[place].growth;
                plain_growth_[place] += grown;
                nudged_growth_[place] -= index < nudged_landings ? grown : 0;
            }
        }
    }

    Worth last_spin() const {
        Landing last = typical_;
        last.last_spin = true;
        return mean_holding(now_.strips, last, 0, sample_, plain_landings,
                            [&](const Landing& landing) { return pay(landing); });
    }

    Payout best_nudge(const Landing& from) const {
        Payout best{.credits = -1};
        for (int reel = 0; reel < reel_count; ++reel) {
            for (const int step : {-1, 1}) {
                const Payout payout = reckoner_.reckon(nudged(from, now_.strips, reel, step));
                if (payout.total() >= best.total()) {
                    best = payout;
                }
            }
        }
        return best;
    }

    /// The fewer nudges there are for the spins, the better the chances that they can be kept for.
    Worth nudge_worth(int nudges) {
        std::array<Worth, nudged_landings> gains{};
        for (int index = 0; index < nudged_landings; ++index) {
            const Payout best = best_nudge(landing_at(index));
            gains[index] = std::max<Worth>(worth_of(best.total()) - pays_[index], 0);
            for (std::size_t place = 0; place < now_.charms.size(); ++place) {
                nudged_growth_[place] += best.growth[place] - now_.charms[place].growth;
            }
        }
        std::sort(gains.begin(), gains.end(), std::greater());
        const int used =
            std::clamp(nudged_landings * (nudges + 200) / (terms_.spins * 100), 1, nudged_landings);
        return std::accumulate(gains.begin(), gains.begin() + used, Worth{0}) / used;
    }

    Worth hold_worth(Worth spin) const {
        std::array<int, plain_landings> ranked{};
        std::iota(ranked.begin(), ranked.end(), 0);
        std::partial_sort(ranked.begin(), ranked.begin() + std::ptrdiff_t{held_landings} * held_spacing,
                          ranked.end(),
                          [&](int a, int b) { return std::pair(pays_[a], a) > std::pair(pays_[b], b); });
        Worth sum = 0;
        for (int rank = held_spacing / 2; rank < held_landings * held_spacing; rank += held_spacing) {
            Landing from = landing_at(ranked[rank]);
            Worth best = 0;
            for (const ReelSet held : usual_holds) {
                from.held = std::popcount(held);
                const Worth mean = mean_holding(now_.strips, from, held, sample_, spins_of_a_hold,
                                                [&](const Landing& landing) { return pay(landing); });
                best = std::max(best, mean - spin);
            }
            sum += best;
        }
        return sum / held_landings;
    }

    const Situation& now_;
    const Sample& sample_;
    Terms terms_;
    Reckoner reckoner_;
    Landing typical_;
    std::array<Worth, plain_landings> pays_{};
    // Sums over the landings that were tried.
    int won_nudges_ = 0;
    int won_holds_ = 0;
    std::array<Credits, max_charms> plain_growth_{};
    /// Beyond what the same landings grew without their nudge.
    std::array<Credits, max_charms> nudged_growth_{};
};

} // namespace

Sample::Sample(Random& random) {
    for (std::uint32_t& start : start_) {
        start = static_cast<std::uint32_t>(random.next());
    }
}

Stops Sample::stops(const RunStrips& strips, int index) const {
    // Each reel turns by its own irrational share of a circle, in 32 bits: the fractions of the square root
    // of 2, the golden ratio, and the square roots of 3 and 11.
    constexpr std::array<std::uint32_t, reel_count> turns{0x6a09e667, 0x9e3779b9, 0xbb67ae85, 0x510e527f};
    Stops stops{};
    for (int reel = 0; reel < reel_count; ++reel) {
        const std::uint32_t angle = start_[reel] + turns[reel] * static_cast<std::uint32_t>(index);
        stops[reel] = static_cast<int>(std::uint64_t{angle} * strips[reel].size() >> 32U);
    }
    return stops;
}

Outlook outlook_of(const Situation& now, const Sample& sample) {
    return Survey(now, sample).outlook();
}

Worth plain_spin(const Situation& now, const Sample& sample) {
    const Reckoner reckoner(now);
    return mean_holding(now.strips, typical_landing(terms_of(now)), 0, sample, plain_landings,
                        [&](const Landing& landing) { return worth_of(reckoner.reckon(landing).total()); });
}

Landing typical_landing(const Terms& terms) {
    return {.holds_left = terms.holds * 2 / 3, .nudges_left = terms.nudges * 2 / 3};
}

Landing nudged(Landing landing, const RunStrips& strips, int reel, int step) {
    landing.stops[reel] = wrap(landing.stops[reel] + step, static_cast<int>(strips[reel].size()));
    ++landing.nudged;
    landing.nudges_left = std::max(landing.nudges_left - 1, 0);
    return landing;
}

const Effect* effect_counting(const Situation& now, Countable counted) {
    for (const OwnedCharm& owned : now.charms) {
        for (const Effect& effect : now.tables->charms[owned.charm].effects) {
            if (effect.each == counted) {
                return &effect;
            }
        }
    }
    return nullptr;
}

} // namespace fourcade::slots
