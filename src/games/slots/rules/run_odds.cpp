#include "games/slots/rules/run_odds.hpp"

#include "games/slots/rules/run_payout.hpp"

namespace fourcade::slots {

namespace {

Situation before_next_spin(Situation now) {
    if (now.phase == Phase::ready) {
        return now;
    }
    if (now.phase == Phase::shop) {
        const Terms terms = terms_of(now);
        now.banked = 0;
        now.spins = terms.spins;
        now.holds = terms.holds;
        now.nudges = terms.nudges;
    } else if (now.phase != Phase::landed) {
        now.spins = 0;
    }
    now.phase = Phase::ready;
    now.held = {};
    now.nudged = 0;
    return now;
}

std::vector<SymbolOdds> symbols_on(const Situation& now) {
    std::vector<SymbolOdds> symbols;
    for (SymbolId symbol = 0; symbol < std::ssize(now.tables->symbols); ++symbol) {
        SymbolOdds row{.symbol = symbol};
        for (int reel = 0; reel < reel_count; ++reel) {
            row.copies[reel] =
                static_cast<int>(std::count(now.strips[reel].begin(), now.strips[reel].end(), symbol));
        }
        if (std::ranges::max(row.copies) > 0) {
            symbols.push_back(row);
        }
    }
    return symbols;
}

/// Counts the free reels up like an odometer; false once they have come round to where `now` has them.
bool advance(Stops& stops, const Situation& now) {
    for (int reel = 0; reel < reel_count; ++reel) {
        if (!now.held[reel]) {
            stops[reel] = (stops[reel] + 1) % static_cast<int>(now.strips[reel].size());
            if (stops[reel] != now.stops[reel]) {
                return true;
            }
        }
    }
    return false;
}

void count_wins(const Matches& matches, std::vector<SymbolOdds>& symbols) {
    for (const Match& match : matches) {
        const bool is_first = std::none_of(matches.begin(), &match, [&](const Match& earlier) {
            return earlier.symbol == match.symbol && earlier.length == match.length;
        });
        if (is_first) {
            ++std::ranges::find(symbols, match.symbol, &SymbolOdds::symbol)->ways[match.length];
        }
    }
}

} // namespace

RunOdds odds_of(const Situation& now) {
    Situation next = before_next_spin(now);
    RunOdds odds{.landings = 1,
                 .symbols = symbols_on(next),
                 .needed = std::max<Credits>(terms_of(next).quota - next.banked, 0),
                 .spins = next.spins};
    for (int reel = 0; reel < reel_count; ++reel) {
        if (!next.held[reel]) {
            next.stops[reel] = 0;
            odds.landings *= static_cast<int>(next.strips[reel].size());
        }
    }

    const Reckoner reckoner(next);
    Landing landing = landing_of(next);
    Credits rests = 0;
    do {
        const Payout payout = reckoner.reckon(landing);
        const Credits pay = payout.total();
        odds.hits += int{pay > 0};
        odds.quota_ways += int{odds.spins > 0 && pay >= odds.needed};
        odds.best = std::max(odds.best, pay);
        odds.mean += pay / odds.landings;
        rests += pay % odds.landings;
        count_wins(payout.matches, odds.symbols);
    } while (advance(landing.stops, next));
    odds.mean += rests / odds.landings;
    odds.mean_rest = static_cast<int>(rests % odds.landings);
    return odds;
}

} // namespace fourcade::slots
