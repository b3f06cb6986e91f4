#include "games/slots/rules/run_tactics.hpp"

#include "core/geometry.hpp"

#include <bit>
#include <cstdlib>

namespace fourcade::slots {

namespace {

/// By the number of reels held.
constexpr std::array<int, reel_count> spins_tried{64, 24, 24, 13};
constexpr int usual_reach = 3;
constexpr int last_spin_reach = 5;

/// What things are worth at this point of a round.
class Stakes {
public:
    Stakes(const Situation& now, const Outlook& outlook)
        : now_(now), outlook_(outlook), reckoner_(now), landing_(landing_of(now)) {
        const Terms terms = terms_of(now);
        need_ = worth_of(terms.quota - now.banked);
        const Worth pace = std::max<Worth>(outlook.round / terms.spins, 1);
        const int spins_after = now.spins - (now.phase == Phase::ready ? 1 : 0);
        later_spins_ = static_cast<int>(std::min<Worth>(spins_after, need_ / pace + 1));
    }

    const Landing& landing() const { return landing_; }

    Worth worth(const Landing& landing) const {
        const Payout payout = reckoner_.reckon(landing);
        const Worth pay = worth_of(payout.total());
        Worth lasting = payout.tokens * outlook_.spin / 2;
        for (std::size_t place = 0; place < now_.charms.size(); ++place) {
            lasting += std::min(payout.growth[place] - now_.charms[place].growth, 50) * outlook_.spin / 16;
        }
        if (pay >= need_) {
            // On the last spin, nothing short of the quota is of any use.
            return need_ + lasting + (later_spins_ == 0 ? need_ * 8 : outlook_.spin);
        }
        return pay + lasting +
               (later_spins_ > 0 ? payout.nudges * outlook_.nudge + payout.holds * outlook_.hold : 0);
    }

    /// No landing that is worth less meets the quota.
    bool is_enough(Worth worth) const { return worth >= need_; }
    bool meets_quota(const Landing& landing) const {
        return worth_of(reckoner_.reckon(landing).total()) >= need_;
    }

    Worth price_of_nudges(int count) const {
        Landing poorer = landing_;
        poorer.nudges_left -= count;
        return price(outlook_.nudge, now_.nudges, count) + loss_later(poorer);
    }

    Worth price_of_hold() const {
        Landing poorer = landing_;
        poorer.holds_left = std::max(poorer.holds_left - 1, 0);
        return price(outlook_.hold, now_.holds, 1) + loss_later(poorer);
    }

private:
    /// The more of a stock there is for the spins to come, the less its last one is worth.
    Worth price(Worth each, int stock, int count) const {
        const bool may_need_last_spin = later_spins_ + 2 >= now_.spins;
        Worth sum = 0;
        for (int left = stock; left > stock - count && later_spins_ > 0; --left) {
            Worth one =
                each * std::max(2 * later_spins_ + 1 - 2 * left, later_spins_ / 2) / (2 * later_spins_ + 2);
            if (left <= 2 && may_need_last_spin) {
                one += std::max<Worth>(outlook_.last_spin - outlook_.spin, 0) / 2;
            }
            sum += one;
        }
        return sum;
    }

    /// Some charms pay for what is left unused.
    Worth loss_later(const Landing& poorer) const {
        return (worth_of(reckoner_.reckon(landing_).total()) - worth_of(reckoner_.reckon(poorer).total())) *
               later_spins_ / 2;
    }

    const Situation& now_;
    const Outlook& outlook_;
    Reckoner reckoner_;
    Landing landing_;
    Worth need_ = 0;
    /// How many more it expects to make, after this one.
    int later_spins_ = 0;
};

class NudgeSearch {
public:
    NudgeSearch(const Situation& now, const Outlook& outlook)
        : now_(now), stakes_(now, outlook),
          reach_(std::min(now.nudges, now.spins == 0 ? last_spin_reach : usual_reach)),
          nudging_pays_(effect_counting(now, Countable::nudge) != nullptr) {
        for (int count = 1; count <= reach_; ++count) {
            prices_[count] = stakes_.price_of_nudges(count);
        }
        best_ = judged(stakes_.landing(), 0);
    }

    Command best_command() {
        try_reel(0, stakes_.landing(), 0, {Verb::collect});
        return command_;
    }

private:
    /// Meeting the quota comes first, and then what is left is of no use.
    std::pair<bool, Worth> judged(Landing landing, int used) const {
        landing.nudged += used;
        landing.nudges_left -= used;
        const Worth worth = stakes_.worth(landing);
        const bool meets_quota = stakes_.is_enough(worth) && stakes_.meets_quota(landing);
        return {meets_quota, worth - (meets_quota ? 0 : prices_[used]) - used};
    }

    void consider(const Landing& landing, int used, const Command& first) {
        const std::pair<bool, Worth> verdict = judged(landing, used);
        if (verdict > best_) {
            best_ = verdict;
            command_ = first;
        }
    }

    void try_reel(int reel, Landing landing, int used, const Command& first) {
        if (reel == reel_count) {
            consider(landing, used, first);
            if (nudging_pays_ && used + 2 <= reach_) {
                // There and back again.
                consider(landing, used + 2, used > 0 ? first : Command{Verb::nudge, 0, 1});
            }
            return;
        }
        const int stop = landing.stops[reel];
        for (int steps = used - reach_; steps <= reach_ - used; ++steps) {
            landing.stops[reel] = wrap(stop + steps, static_cast<int>(now_.strips[reel].size()));
            const bool is_first = used == 0 && steps != 0;
            try_reel(reel + 1, landing, used + std::abs(steps),
                     is_first ? Command{Verb::nudge, reel, steps > 0 ? 1 : -1} : first);
        }
    }

    const Situation& now_;
    Stakes stakes_;
    int reach_;
    bool nudging_pays_;
    std::array<Worth, last_spin_reach + 1> prices_{};
    std::pair<bool, Worth> best_;
    Command command_{Verb::collect};
};

} // namespace

ReelSet planned_holds(const Situation& now, const Outlook& outlook, const Sample& sample) {
    if (!now.has_spun || now.holds == 0) {
        return 0;
    }
    const Stakes stakes(now, outlook);
    const Worth price = stakes.price_of_hold();
    ReelSet best = 0;
    Worth best_worth = INT64_MIN;
    for (ReelSet held = 0; held < 1U << reel_count; ++held) {
        Landing from = stakes.landing();
        from.held = std::popcount(held);
        from.holds_left = now.holds - (held != 0 ? 1 : 0);
        if (from.held > most_held) {
            continue;
        }
        const Worth worth = mean_holding(now.strips, from, held, sample, spins_tried[from.held],
                                         [&](const Landing& landing) { return stakes.worth(landing); }) -
                            (held != 0 ? price : 0);
        if (worth > best_worth) {
            best = held;
            best_worth = worth;
        }
    }
    return best;
}

Command planned_nudge(const Situation& now, const Outlook& outlook) {
    return now.nudges == 0 ? Command{Verb::collect} : NudgeSearch(now, outlook).best_command();
}

} // namespace fourcade::slots
