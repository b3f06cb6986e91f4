#include "games/slots/rules/run_deals.hpp"

#include "games/slots/rules/run_shop.hpp"

namespace fourcade::slots {

namespace {

/// Rounds for which a charm that earns or saves tokens is expected to keep its place.
constexpr int income_horizon = 4;

int shops_to_come(const Situation& now) {
    return std::max(now.tables->rounds() - now.round, 0);
}

/// A round's pay in the time ahead, with the tokens that its perks bring counted as what they would buy.
Worth prospect(const Situation& shop, const Sample& sample) {
    const int shops = shops_to_come(shop);
    Situation now = shops > 0 ? untwisted(shop) : shop;
    Outlook outlook = outlook_of(now, sample);
    if (outlook.growth != std::array<int, max_charms>{}) {
        // Rounds are seldom played to their last spin, so this is about the growth at half-way to the end.
        for (std::size_t place = 0; place < now.charms.size(); ++place) {
            now.charms[place].growth += outlook.growth[place] * (shops + 1) / 3;
        }
        outlook = outlook_of(now, sample);
    }
    const Perks perks = terms_of(now).perks;
    const int income = (perks.tokens - perks.prices * 3 / 2) * std::min(shops, income_horizon);
    return outlook.round / std::max(100 + perks.quota_percent, 10) *
           std::clamp(1000 + income * token_gain, 100, 5000) / 10;
}

/// Of those that the charm calls for and the shop sells, the one that the strips have most of.
std::optional<SymbolId> favourite_of(const Charm& charm, const Situation& now) {
    const SymbolSet wanted = symbols_called_for(charm);
    std::optional<SymbolId> favourite;
    std::ptrdiff_t most = -1;
    for (SymbolId symbol = 0; symbol < static_cast<int>(now.tables->symbols.size()); ++symbol) {
        std::ptrdiff_t count = 0;
        for (const RunStrip& strip : now.strips) {
            count += std::count(strip.begin(), strip.end(), symbol);
        }
        if (wanted.has(symbol) && now.tables->symbols[symbol].weight > 0 && count >= most) {
            favourite = symbol;
            most = count;
        }
    }
    return favourite;
}

/// Gives the newest charm what it calls for, and returns what that would cost; 0 if it needs nothing.
int furnish(Situation& now) {
    const int missing_tokens = std::max(tokens_to_keep(now) - now.tokens, 0);
    now.tokens += missing_tokens;
    int price = missing_tokens;
    if (const std::optional<SymbolId> symbol =
            favourite_of(now.tables->charms[now.charms.back().charm], now)) {
        for (RunStrip& strip : now.strips) {
            if (strip.size() < longest_strip) {
                strip.push_back(*symbol);
                price += now.tables->symbols[*symbol].price;
            }
        }
    }
    return price;
}

class CharmShopper {
public:
    CharmShopper(const Situation& now, const Sample& sample)
        : now_(now), sample_(sample), before_(prospect(now, sample)), shortfall_(shortfall(now, sample)),
          // Tokens are of no use after the last shop.
          token_gain_(shops_to_come(now) > 0 ? token_gain : token_gain / 2) {}

    Deal best_deal() {
        consider({}, now_, {Verb::buy_line});
        std::vector<Command> first;
        Situation with_room = now_;
        if (now_.charms.size() == max_charms) {
            first.push_back({.verb = Verb::sell_charm, .item = weakest_charm()});
            trade(with_room, first.front());
        }
        for (int item = 0; item < static_cast<int>(now_.shop.charms.size()); ++item) {
            consider(first, with_room, {.verb = Verb::buy_charm, .item = item});
        }
        return best_;
    }

private:
    int weakest_charm() const {
        std::array<Worth, max_charms> without{};
        for (int place = 0; place < max_charms; ++place) {
            without[place] = prospect(after_trade(now_, {.verb = Verb::sell_charm, .item = place}), sample_);
        }
        return static_cast<int>(std::max_element(without.begin(), without.end()) - without.begin());
    }

    void consider(std::vector<Command> commands, const Situation& from, const Command& purchase) {
        if (!is_legal(from, purchase)) {
            return;
        }
        Situation after = after_trade(from, purchase);
        const int price = now_.tokens - after.tokens;
        std::int64_t gain = gain_between(before_, prospect(after, sample_));
        // No later gain is of use to a run that ends in the next round.
        const std::int64_t relief = shortfall_ > 0 ? (shortfall_ - shortfall(after, sample_)) * 2 : 0;
        if (purchase.verb == Verb::buy_charm && shops_to_come(now_) > 0) {
            const RunStrips strips = after.strips;
            const int further_price = furnish(after);
            if (further_price > 0 || after.strips != strips) {
                const std::int64_t later =
                    gain_between(before_, prospect(after, sample_)) - further_price * token_gain_;
                // The more shops there are to come, the surer it is to find what it needs, and to profit by
                // it.
                gain += std::max<std::int64_t>(later - gain, 0) * std::min(shops_to_come(now_), 4) / 4;
            }
        }
        gain += relief;
        if (gain - price * token_gain_ > best_.gain - best_.price * token_gain_) {
            commands.push_back(purchase);
            best_ = {std::move(commands), gain, price};
        }
    }

    const Situation& now_;
    const Sample& sample_;
    Worth before_;
    std::int64_t shortfall_;
    std::int64_t token_gain_;
    Deal best_;
};

} // namespace

std::int64_t gain_between(Worth before, Worth after) {
    before = std::max<Worth>(before, 1);
    return std::min(after - before, before * 20) * 10 / std::max<Worth>(before / 100, 1);
}

std::int64_t shortfall(const Situation& now, const Sample& sample) {
    const Worth safe = worth_of(terms_of(now).quota) * 5 / 4;
    return std::max<std::int64_t>(gain_between(outlook_of(now, sample).round, safe), 0);
}

Situation untwisted(Situation now) {
    now.twist.reset();
    return now;
}

Situation after_trade(Situation now, const Command& command) {
    trade(now, command);
    return now;
}

Deal best_charm_or_line(const Situation& now, const Sample& sample) {
    return CharmShopper(now, sample).best_deal();
}

int tokens_to_keep(const Situation& now) {
    const Effect* effect = effect_counting(now, Counter::token);
    return effect != nullptr ? std::min(effect->per * effect->most, now.tables->wage * 2) : 0;
}

} // namespace fourcade::slots
