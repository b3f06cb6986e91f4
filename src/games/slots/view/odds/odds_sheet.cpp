#include "games/slots/view/odds/odds_sheet.hpp"

#include "games/slots/rules/odds.hpp"
#include "games/slots/rules/run_odds.hpp"
#include "games/slots/view/classic/remarks.hpp"
#include "games/slots/view/run/run_words.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

namespace {

OddsSheet::Row& row_for(const std::string& symbol, OddsSheet& sheet, const Strings& strings) {
    const auto found = std::ranges::find(sheet.rows, symbol, &OddsSheet::Row::symbol);
    return found != sheet.rows.end()
               ? *found
               : sheet.rows.emplace_back(OddsSheet::Row{symbol, symbol_name(symbol, strings)});
}

/// Decimals stop being worth their room in the thousands.
Gauge credits_gauge(std::string_view key, double credits, const Strings& strings) {
    const bool is_small = credits < 1000;
    return {{strings(key),
             is_small ? decimal_text(credits, strings) : short_number(std::llround(credits), strings)},
            credits};
}

OddsSheet::Row run_row(const SymbolOdds& odds, const Symbol& symbol, int shortest, const Strings& strings) {
    Wording words = words_for(symbol, strings);
    const auto [a, b, c, d] = odds.copies;
    OddsSheet::Row row{symbol.id, std::move(words.name),
                       strings("slots.odds.copies", {{"a", a}, {"b", b}, {"c", c}, {"d", d}})};
    for (int length = shortest; length <= reel_count; ++length) {
        if (symbol.pays[length] > 0) {
            row.cells[length] = {odds.ways[length],
                                 strings("slots.odds.pays", {{"pays", symbol.pays[length]}})};
        }
    }
    if (std::ranges::max(symbol.pays) == 0) {
        row.instead = std::move(words.text);
    }
    return row;
}

std::string run_subject(const Situation& now, const Strings& strings) {
    if (now.phase == Phase::shop) {
        return strings("slots.odds.subject.shop", {{"round", now.round}});
    }
    if (now.phase != Phase::ready) {
        return strings("slots.odds.subject.fresh");
    }
    return strings(now.held_reels() > 0 ? "slots.odds.subject.held" : "slots.odds.subject.next",
                   {{"held", now.held_reels()}});
}

} // namespace

OddsSheet odds_sheet(const Tables& tables, const Strings& strings) {
    const Odds odds = odds_of(tables.strips, tables.paytable);
    const double back = 100 * static_cast<double>(odds.returned) / odds.combinations;
    const bool loses = odds.returned < odds.combinations;
    OddsSheet sheet{
        .subject = strings("slots.odds.subject.classic"),
        .landings = odds.combinations,
        .hits = odds.hits,
        .yardstick = credits_gauge("slots.odds.bet", 100, strings),
        .pay = credits_gauge("slots.odds.back", back, strings),
        .figures = {{strings("slots.odds.return"), percent_text(odds.returned, odds.combinations, strings)}},
        .verdict = loses
                       ? strings("slots.odds.verdict.loses", {{"credits", decimal_text(100 - back, strings)}})
                       : strings("slots.odds.verdict.generous"),
        .footnote = strings("slots.odds.footnote.classic"),
        .exact = Json::object({{"returned", odds.returned}})};
    if (loses) {
        sheet.figures.push_back({strings("slots.odds.edge"), percent_text(odds.combinations - odds.returned,
                                                                          odds.combinations, strings)});
    }
    for (std::size_t index = 0; index < tables.paytable.size(); ++index) {
        const Prize& prize = tables.paytable[index];
        sheet.shortest = std::min(sheet.shortest, prize.count);
        row_for(prize.symbol, sheet, strings).cells[prize.count] = {
            odds.prize_hits[index], strings("slots.odds.times", {{"pays", prize.pays}})};
    }
    return sheet;
}

OddsSheet odds_sheet(const Situation& now, const Strings& strings) {
    const RunOdds odds = odds_of(now);
    const Terms terms = terms_of(now);
    const double mean = static_cast<double>(odds.mean) + static_cast<double>(odds.mean_rest) / odds.landings;
    const double pace = static_cast<double>(odds.needed) / std::max(odds.spins, 1);
    OddsSheet sheet{
        .subject = run_subject(now, strings),
        .landings = odds.landings,
        .hits = odds.hits,
        .yardstick = credits_gauge(odds.spins > 0 ? "slots.odds.pace" : "slots.odds.lacking", pace, strings),
        .pay = credits_gauge("slots.odds.mean", mean, strings),
        .figures = {{strings("slots.odds.line"), percent_text(odds.line_hits, odds.landings, strings)},
                    {strings("slots.odds.best"), short_number(odds.best, strings)}},
        .verdict = strings("slots.odds.verdict.no-spins"),
        .footnote = strings("slots.odds.footnote.run", {{"count", terms.lines}}),
        .exact = Json::object({{"mean", mean},
                               {"best", odds.best},
                               {"line_hits", odds.line_hits},
                               {"quota_ways", odds.quota_ways},
                               {"needed", odds.needed},
                               {"spins", odds.spins}})};
    if (odds.spins > 0) {
        sheet.figures.push_back(
            {strings("slots.odds.quota"), percent_text(odds.quota_ways, odds.landings, strings)});
        sheet.verdict = strings(mean < pace ? "slots.odds.verdict.behind" : "slots.odds.verdict.ahead",
                                {{"credits", short_number(odds.needed, strings)}, {"count", odds.spins}});
        if (now.phase == Phase::landed) {
            sheet.verdict += ' ' + strings("slots.odds.verdict.uncollected");
        }
    }
    for (const SymbolOdds& symbol : odds.symbols) {
        sheet.rows.push_back(
            run_row(symbol, now.tables->symbols[symbol.symbol], terms.shortest_match, strings));
    }
    return sheet;
}

} // namespace fourcade::slots
