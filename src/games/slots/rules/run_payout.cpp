#include "games/slots/rules/run_payout.hpp"

namespace fourcade::slots {

namespace {

using Source = PayStep::Source;

/// What an effect counted, and where.
struct Count {
    Credits number = 0;
    Cells cells;
};

int topped_up(int stock, Credits more, int most) {
    return static_cast<int>(std::min<Credits>(stock + more, most));
}

/// Side by side, or one above the other.
bool are_neighbours(int a, int b) {
    return a - b == 3 || b - a == 3 || (a / 3 == b / 3 && (a - b == 1 || b - a == 1));
}

} // namespace

/// The counting of one landing.
class Reckoner::Tally {
public:
    Tally(const Reckoner& reckoner, const Landing& landing, std::vector<PayStep>* steps)
        : now_(reckoner.now_), terms_(reckoner.terms_), landing_(landing), steps_(steps),
          window_(window_at(now_.strips, landing.stops)), payout_{reckoner.matcher_.matches_in(window_)} {
        for (std::size_t place = 0; place < now_.charms.size(); ++place) {
            payout_.growth[place] = now_.charms[place].growth;
        }
    }

    Payout count_out() {
        for (const Match& match : payout_.matches) {
            take({Source::line, match.line, match.cells, Gain::credits, match.credits});
        }
        apply_traits(false);
        if (awaits_multiplying_) {
            apply_traits(true);
        }
        return payout_;
    }

private:
    void apply_traits(bool multiplying) {
        const RunTables& tables = *now_.tables;
        for (int cell = 0; cell < cell_count; ++cell) {
            apply(tables.symbols[window_[cell]], Source::symbol, cell, multiplying);
        }
        if (now_.twist) {
            apply(tables.twists[*now_.twist], Source::twist, *now_.twist, multiplying);
        }
        for (int place = 0; place < static_cast<int>(now_.charms.size()); ++place) {
            if (!terms_.is_asleep(place)) {
                apply(tables.charms[now_.charms[place].charm], Source::charm, place, multiplying);
            }
        }
    }

    void apply(const Trait& trait, Source source, int index, bool multiplying) {
        for (const Effect& effect : trait.effects) {
            if ((effect.gain == Gain::times) == multiplying) {
                apply(effect, source, index);
            } else {
                awaits_multiplying_ = true;
            }
        }
    }

    void apply(const Effect& effect, Source source, int index) {
        Count counted = count(effect, index);
        Credits times = effect.per == 1 ? counted.number : counted.number / effect.per;
        if (effect.most > 0) {
            times = std::min<Credits>(times, effect.most);
        }
        if (times == 0) {
            return;
        }
        if (source == Source::symbol) {
            counted.cells.add(index);
        }
        Credits amount = effect.amount;
        if (effect.gain == Gain::times) {
            for (; times > 1 && amount < most_credits; --times) {
                amount = capped_product(amount, effect.amount);
            }
        } else {
            amount = capped_product(amount, times);
        }
        take({source, index, counted.cells, effect.gain, amount});
    }

    void take(PayStep step) {
        switch (step.gain) {
        case Gain::credits: payout_.credits = capped_sum(payout_.credits, step.amount); break;
        case Gain::mult: payout_.mult = capped_sum(payout_.mult, step.amount); break;
        case Gain::times: payout_.mult = capped_product(payout_.mult, step.amount); break;
        case Gain::holds: payout_.holds = topped_up(payout_.holds, step.amount, most_stock); break;
        case Gain::nudges: payout_.nudges = topped_up(payout_.nudges, step.amount, most_stock); break;
        case Gain::tokens: payout_.tokens = topped_up(payout_.tokens, step.amount, most_stock); break;
        case Gain::growth:
            payout_.growth[step.index] = topped_up(payout_.growth[step.index], step.amount, most_growth);
            break;
        }
        if (steps_ != nullptr) {
            step.credits = payout_.credits;
            step.mult = payout_.mult;
            steps_->push_back(step);
        }
    }

    /// `index` is the symbol's cell or the charm's place.
    Count count(const Effect& effect, int index) const {
        switch (effect.each) {
        case Countable::spin: return {1};
        case Countable::last_spin: return {landing_.last_spin ? 1 : 0};
        case Countable::win:
        case Countable::win_credit: return count_wins(effect);
        case Countable::miss: return {payout_.matches.empty() ? 1 : 0};
        case Countable::showing: return count_cells(effect.of, [](int) { return true; });
        case Countable::kind_showing: return count_kinds(effect.of);
        case Countable::on_strips: return count_on_strips(effect.of);
        case Countable::held_reel: return {landing_.held};
        case Countable::nudge: return {landing_.nudged};
        case Countable::hold_left: return {landing_.holds_left};
        case Countable::nudge_left: return {landing_.nudges_left};
        case Countable::token: return {now_.tokens};
        case Countable::growth: return {payout_.growth[index]};
        case Countable::neighbour:
            return count_cells(effect.of, [index](int cell) { return are_neighbours(cell, index); });
        case Countable::middle_row: return {index == cell_at(index / 3, 0) ? 1 : 0};
        }
        return {};
    }

    Count count_wins(const Effect& effect) const {
        Count counted;
        for (const Match& match : payout_.matches) {
            if (effect.of.has(match.symbol) && match.length >= effect.length) {
                counted.number += effect.each == Countable::win ? 1 : match.credits;
                counted.cells.bits |= match.cells.bits;
            }
        }
        return counted;
    }

    template <class Test>
    Count count_cells(SymbolSet of, Test counts) const {
        Count counted;
        for (int cell = 0; cell < cell_count; ++cell) {
            const int one = of.has(window_[cell]) && counts(cell) ? 1 : 0;
            counted.number += one;
            counted.cells.bits |= one << cell;
        }
        return counted;
    }

    Count count_kinds(SymbolSet of) const {
        SymbolSet seen;
        return count_cells(of, [&](int cell) {
            const bool is_new = !seen.has(window_[cell]);
            seen.bits |= SymbolSet::only(window_[cell]).bits;
            return is_new;
        });
    }

    Count count_on_strips(SymbolSet of) const {
        Count counted;
        for (const RunStrip& strip : now_.strips) {
            counted.number +=
                std::count_if(strip.begin(), strip.end(), [of](SymbolId symbol) { return of.has(symbol); });
        }
        return counted;
    }

    const Situation& now_;
    const Terms& terms_;
    const Landing& landing_;
    std::vector<PayStep>* steps_;
    Window window_;
    Payout payout_;
    bool awaits_multiplying_ = false;
};

Landing landing_of(const Situation& now) {
    const bool spun = now.phase == Phase::landed;
    return {.stops = now.stops,
            .held = now.held_reels(),
            .nudged = now.nudged,
            .holds_left = now.holds - (spun ? 0 : now.hold_cost()),
            .nudges_left = now.nudges,
            .last_spin = now.spins == (spun ? 0 : 1)};
}

Reckoner::Reckoner(const Situation& now) : now_(now), terms_(terms_of(now)), matcher_(*now.tables, terms_) {}

Payout Reckoner::reckon(const Landing& landing, std::vector<PayStep>* steps) const {
    return Tally(*this, landing, steps).count_out();
}

} // namespace fourcade::slots
