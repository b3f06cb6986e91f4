// There are some two hundred ways to change the strips, too many to try. So each symbol is given a worth on
// each reel, by trying it in every place there, and a change gains the difference.
#include "core/geometry.hpp"
#include "games/slots/rules/run_deals.hpp"
#include "games/slots/rules/run_shop.hpp"

namespace fourcade::slots {

namespace {

/// For each place of a strip: twice in each row.
constexpr int landings_showing = 6;
constexpr int landings_to_place = 60;
constexpr int landings_of_a_set = 200;

class StripShopper {
public:
    StripShopper(const Situation& now, const Sample& sample, int budget)
        : now_(now), trial_(now), sample_(sample), budget_(budget), outlook_(outlook_of(now, sample)),
          typical_(typical_landing(terms_of(now))),
          hidden_symbols_pay_(effect_counting(now, Countable::on_strips) != nullptr) {}

    Deal best_deal() {
        weigh_symbols();
        for (int reel = 0; reel < reel_count; ++reel) {
            consider_cut(reel);
            for (int item = 0; item < std::ssize(now_.shop.symbols); ++item) {
                consider_symbol(reel, item);
            }
        }
        consider_sets();
        return placed_best();
    }

    Deal best_use_of(std::optional<int> item) {
        weigh_symbols();
        for (int reel = 0; reel < reel_count; ++reel) {
            if (item) {
                consider_symbol(reel, *item);
            } else {
                consider_cut(reel);
            }
        }
        return placed_best();
    }

private:
    Deal placed_best() {
        if (!best_.commands.empty() && best_.commands.front().verb == Verb::add_symbol) {
            find_place(best_.commands.front());
        }
        return best_;
    }

    int length_of(int reel) const { return static_cast<int>(now_.strips[reel].size()); }

    /// Holds and nudges make good landings come more often than chance would, so those count for more.
    Worth judge(const Reckoner& reckoner, const Landing& landing) const {
        const Payout payout = reckoner.reckon(landing);
        const Worth pay = worth_of(payout.total());
        return pay + std::max<Worth>(pay - outlook_.spin * 3 / 2, 0) + payout.nudges * outlook_.nudge +
               payout.holds * outlook_.hold;
    }

    /// A spin's mean worth, with `symbol` in one place of the reel, whichever.
    Worth worth_with(int reel, SymbolId symbol) {
        const int length = length_of(reel);
        Worth showing = 0;
        Worth hidden = 0;
        for (int place = 0; place < length; ++place) {
            trial_.strips[reel][place] = symbol;
            const Reckoner reckoner(trial_);
            Landing landing = typical_;
            for (int turn = 0; turn < landings_showing; ++turn) {
                landing.stops = sample_.stops(now_.strips, place * landings_showing + turn);
                landing.stops[reel] = wrap(place + turn % 3 - 1, length);
                showing += judge(reckoner, landing);
            }
            if (hidden_symbols_pay_) {
                landing.stops[reel] = wrap(place + 2, length);
                hidden += judge(reckoner, landing);
            }
            trial_.strips[reel][place] = now_.strips[reel][place];
        }
        return (showing / landings_showing * 3 + hidden * (length - 3)) / length / length;
    }

    void weigh_symbols() {
        for (int reel = 0; reel < reel_count; ++reel) {
            SymbolSet weighed;
            const auto weigh = [&](SymbolId symbol) {
                if (!weighed.has(symbol)) {
                    weighed.bits |= SymbolSet::only(symbol).bits;
                    worths_[reel][symbol] = worth_with(reel, symbol);
                }
            };
            Worth sum = 0;
            for (const SymbolId symbol : now_.strips[reel]) {
                weigh(symbol);
                sum += worths_[reel][symbol];
            }
            for (const SymbolOffer& offer : now_.shop.symbols) {
                weigh(offer.symbol);
            }
            // From here on, each is its difference from the reel's average symbol.
            for (SymbolId symbol = 0; symbol < max_symbols; ++symbol) {
                if (weighed.has(symbol)) {
                    worths_[reel][symbol] -= sum / length_of(reel);
                    sums_[symbol] += worths_[reel][symbol];
                    ++reels_weighed_[symbol];
                }
            }
        }
    }

    /// Half of it is the symbol's mean over the reels, which steadies a small sample.
    Worth worth(int reel, SymbolId symbol) const {
        return (worths_[reel][symbol] + sums_[symbol] / reels_weighed_[symbol]) / 2;
    }

    int worst_place(int reel) const {
        const RunStrip& strip = now_.strips[reel];
        const auto is_worse = [&](SymbolId a, SymbolId b) { return worth(reel, a) < worth(reel, b); };
        return static_cast<int>(std::min_element(strip.begin(), strip.end(), is_worse) - strip.begin());
    }

    Worth mean_of(const Situation& machine, int landings) const {
        const Reckoner reckoner(machine);
        return mean_holding(machine.strips, typical_, 0, sample_, landings,
                            [&](const Landing& landing) { return judge(reckoner, landing); });
    }

    /// A new symbol matches nothing until it is on neighbouring reels, so it is also tried on several at
    /// once.
    void consider_sets() {
        std::optional<Worth> before;
        for (int item = 0; item < static_cast<int>(now_.shop.symbols.size()); ++item) {
            Situation after = now_;
            Deal deal;
            for (const int reel : {1, 2, 0, 3}) {
                const Command swap{
                    .verb = Verb::swap_symbol, .reel = reel, .item = item, .place = worst_place(reel)};
                if (is_legal(after, swap) && deal.price + price_of(after, swap) <= budget_) {
                    deal.price += price_of(after, swap);
                    deal.commands.push_back(swap);
                    trade(after, swap);
                }
            }
            if (deal.commands.size() > 1) {
                before = before ? *before : mean_of(now_, landings_of_a_set);
                deal.gain = gain_between(*before, mean_of(after, landings_of_a_set));
                keep_if_best(std::move(deal));
            }
        }
    }

    void keep_if_best(Deal deal) {
        // A shop has few copies, so even a free one uses something up.
        const auto cost = [](const Deal& of) {
            return std::max(of.price + static_cast<int>(of.commands.size()), 1);
        };
        if (deal.gain * cost(best_) > best_.gain * cost(deal)) {
            best_ = std::move(deal);
        }
    }

    void consider_cut(int reel) {
        const int length = length_of(reel);
        const int place = worst_place(reel);
        const Worth worst = worth(reel, now_.strips[reel][place]);
        consider({.verb = Verb::remove_symbol, .reel = reel, .place = place}, -worst * length / (length - 1));
    }

    void consider_symbol(int reel, int item) {
        const int length = length_of(reel);
        const int place = worst_place(reel);
        const Worth offered = worth(reel, now_.shop.symbols[item].symbol);
        // A longer strip also weakens every later change to it.
        consider({.verb = Verb::add_symbol, .reel = reel, .item = item}, offered * length / (length + 3));
        consider({.verb = Verb::swap_symbol, .reel = reel, .item = item, .place = place},
                 offered - worth(reel, now_.strips[reel][place]));
    }

    void consider(const Command& command, Worth more) {
        if (more <= 0 || !is_legal(now_, command) || price_of(now_, command) > budget_) {
            return;
        }
        const Worth spin = outlook_.spin * 5 / 4;
        keep_if_best({{command}, gain_between(spin, spin + more), price_of(now_, command)});
    }

    void find_place(Command& addition) const {
        Worth best = -1;
        Command tried = addition;
        for (tried.place = 0; tried.place < length_of(addition.reel); ++tried.place) {
            const Worth mean = mean_of(after_trade(now_, tried), landings_to_place);
            if (mean > best) {
                best = mean;
                addition = tried;
            }
        }
    }

    const Situation& now_;
    Situation trial_;
    const Sample& sample_;
    int budget_;
    Outlook outlook_;
    Landing typical_;
    bool hidden_symbols_pay_;
    std::array<std::array<Worth, max_symbols>, reel_count> worths_{};
    std::array<Worth, max_symbols> sums_{};
    std::array<int, max_symbols> reels_weighed_{};
    Deal best_;
};

} // namespace

Deal best_strip_change(const Situation& now, const Sample& sample, int budget) {
    const std::vector<Command> commands = legal_commands(now);
    const bool can_change = std::any_of(commands.begin(), commands.end(), [&](const Command& command) {
        return (command.verb == Verb::add_symbol || command.verb == Verb::swap_symbol ||
                command.verb == Verb::remove_symbol) &&
               price_of(now, command) <= budget;
    });
    return can_change ? StripShopper(now, sample, budget).best_deal() : Deal{};
}

std::optional<Command> best_use_of(const Situation& now, const Sample& sample, std::optional<int> item) {
    const Deal deal = StripShopper(now, sample, now.tokens).best_use_of(item);
    return deal.commands.empty() ? std::nullopt : std::optional(deal.commands.front());
}

} // namespace fourcade::slots
