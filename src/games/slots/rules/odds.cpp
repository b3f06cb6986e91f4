#include "games/slots/rules/odds.hpp"

#include "core/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace fourcade::slots {

namespace {

/// Counts up like an odometer; false once it has come round to the first combination.
bool advance(Stops& stops, const Strips& strips) {
    for (int reel = reel_count - 1; reel >= 0; --reel) {
        if (++stops[reel] < static_cast<int>(strips[reel].size())) {
            return true;
        }
        stops[reel] = 0;
    }
    return false;
}

double share(std::int64_t part, const Odds& odds) {
    return static_cast<double>(part) / odds.combinations;
}

std::string strips_text(const Strips& strips) {
    std::string text;
    for (int reel = 0; reel < reel_count; ++reel) {
        text += fmt::format("Reel {}:", reel + 1);
        for (const std::string& symbol : strips[reel]) {
            text += ' ' + symbol;
        }
        text += '\n';
    }
    return text;
}

std::string prize_text(const Prize& prize, int ways, const Odds& odds) {
    return fmt::format("{} {:<12}{:>6}{:>6}{:>8.2f}%{:>8.2f}%\n", prize.count, prize.symbol, prize.pays, ways,
                       100 * share(ways, odds), 100 * share(std::int64_t{ways} * prize.pays, odds));
}

} // namespace

Odds odds_of(const Strips& strips, const Paytable& paytable) {
    Odds odds;
    std::map<Line, int> ways_of_line;
    Stops stops{};
    do {
        ++ways_of_line[line_at(strips, stops, middle_row)];
        ++odds.combinations;
    } while (advance(stops, strips));

    odds.prize_ways.resize(paytable.size());
    odds.prize_hits.resize(paytable.size());
    for (const auto& [line, ways] : ways_of_line) {
        const std::vector<Win> wins = wins_on(line, paytable);
        if (wins.empty()) {
            continue;
        }
        const int pays = total_pays(wins, paytable);
        odds.outcomes.push_back({line, pays, ways});
        odds.hits += ways;
        odds.returned += std::int64_t{ways} * pays;
        for (const Win& win : wins) {
            odds.prize_ways[win.prize] += ways;
            odds.prize_hits[win.prize] += *std::ranges::find(wins, win.prize, &Win::prize) == win ? ways : 0;
        }
    }
    return odds;
}

Json odds_json(const Strips& strips, const Paytable& paytable) {
    const Odds odds = odds_of(strips, paytable);
    const auto outcome_json = [](const Outcome& outcome) {
        return Json::object(
            {{"line", Json::array_of(outcome.line)}, {"pays", outcome.pays}, {"ways", outcome.ways}});
    };
    return Json::object({{"strips", to_json(strips)},
                         {"outcomes", Json::array_of(odds.outcomes, outcome_json)},
                         {"combinations", odds.combinations},
                         {"rtp", share(odds.returned, odds)},
                         {"hit_rate", share(odds.hits, odds)}});
}

std::string odds_text(const Strips& strips, const Paytable& paytable) {
    const Odds odds = odds_of(strips, paytable);
    std::string text = strips_text(strips);
    text += fmt::format("\n{:<14}{:>6}{:>6}{:>9}{:>9}\n", "Side by side", "Pays", "Ways", "Chance", "Return");
    for (std::size_t row = 0; row < paytable.size(); ++row) {
        text += prize_text(paytable[row], odds.prize_ways[row], odds);
    }
    text += fmt::format("\nHit rate: {:.2f}% ({} of {} equally likely spins pay)\n",
                        100 * share(odds.hits, odds), odds.hits, odds.combinations);
    text += fmt::format("Return:   {:.2f}% ({} credits for every {} bet)\n", 100 * share(odds.returned, odds),
                        odds.returned, odds.combinations);
    return text;
}

} // namespace fourcade::slots
