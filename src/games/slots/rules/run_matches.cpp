#include "games/slots/rules/run_matches.hpp"

namespace fourcade::slots {

Window window_at(const RunStrips& strips, const Stops& stops) {
    Window window{};
    for (int reel = 0; reel < reel_count; ++reel) {
        const RunStrip& strip = strips[reel];
        const int stop = stops[reel];
        window[cell_at(reel, -1)] = stop == 0 ? strip.back() : strip[stop - 1];
        window[cell_at(reel, 0)] = strip[stop];
        window[cell_at(reel, 1)] = stop + 1 == static_cast<int>(strip.size()) ? strip[0] : strip[stop + 1];
    }
    return window;
}

Matcher::Matcher(const RunTables& tables, const Terms& terms)
    : tables_(tables), lines_(terms.lines), shortest_(terms.shortest_match), alike_(terms.perks.alike),
      wild_(terms.perks.wild) {
    for (SymbolId symbol = 0; symbol < static_cast<int>(tables.symbols.size()); ++symbol) {
        if (tables.symbols[symbol].wild) {
            wild_.bits |= SymbolSet::only(symbol).bits;
        }
    }
}

Matches Matcher::matches_in(const Window& window) const {
    Matches matches;
    for (int line = 0; line < lines_; ++line) {
        add_matches(window, line, matches);
    }
    return matches;
}

bool Matcher::agree(SymbolId a, SymbolId b) const {
    return a == b || wild_.has(a) || wild_.has(b) || (alike_.has(a) && alike_.has(b));
}

void Matcher::add_matches(const Window& window, int line, Matches& matches) const {
    const PayLine& rows = tables_.lines[line].rows;
    Match best;
    std::array<Match, reel_count - 1> pairs;
    // How many symbols up to this reel each agree with the one before.
    int chain = 1;
    for (int reel = 1; reel < reel_count; ++reel) {
        const bool linked =
            agree(window[cell_at(reel - 1, rows[reel - 1])], window[cell_at(reel, rows[reel])]);
        chain = linked ? chain + 1 : 1;
        for (int length = shortest_; length <= chain; ++length) {
            const Match match = match_at(window, line, reel - length + 1, length);
            if (length == 2) {
                pairs[reel - 1] = match;
            }
            if (std::pair(match.credits, match.length) > std::pair(best.credits, best.length)) {
                best = match;
            }
        }
    }
    if (pairs.front().credits + pairs.back().credits > best.credits) {
        matches.add(pairs.front());
        matches.add(pairs.back());
    } else if (best.credits > 0) {
        matches.add(best);
    }
}

Match Matcher::match_at(const Window& window, int line, int first_reel, int length) const {
    const auto pays = [&](SymbolId symbol) { return tables_.symbols[symbol].pays[length]; };
    Match match{.line = line, .length = length};
    std::optional<SymbolId> plain;
    std::optional<SymbolId> wild;
    for (int reel = first_reel; reel < first_reel + length; ++reel) {
        const int cell = cell_at(reel, tables_.lines[line].rows[reel]);
        const SymbolId symbol = window[cell];
        match.cells.add(cell);
        if (wild_.has(symbol)) {
            wild = wild && pays(*wild) >= pays(symbol) ? *wild : symbol;
        } else if (plain && !agree(*plain, symbol)) {
            return {};
        } else {
            plain = plain && pays(*plain) <= pays(symbol) ? *plain : symbol;
        }
    }
    match.symbol = plain ? *plain : *wild;
    match.credits = pays(match.symbol);
    return match;
}

} // namespace fourcade::slots
