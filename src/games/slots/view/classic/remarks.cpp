#include "games/slots/view/classic/remarks.hpp"

namespace fourcade::slots {

namespace {

std::string win_heading(const Spin& spin, const Paytable& paytable, const Strings& strings) {
    if (spin.wins.size() > 1) {
        return strings("slots.status.several", {{"count", spin.wins.size()}});
    }
    const Win win = spin.wins.front();
    // A mod's own symbol need not come with a name.
    const std::string key = "slots.runs." + paytable[win.prize].symbol;
    return strings(strings.has(key) ? key : "slots.status.run", {{"length", win.length}});
}

/// A pair that does not pay is explained as flatly as any other loss.
std::string loss_text(const Spin& spin, const Tables& tables, const Strings& strings) {
    std::vector<std::string> sentences{strings("slots.status.lost")};
    for (const int row : prizes_missed(line_at(tables.strips, spin.to, middle_row), tables.paytable)) {
        const Prize& prize = tables.paytable[row];
        sentences.push_back(strings("slots.status.needs", {{"symbols", symbol_name(prize.symbol, strings)},
                                                           {"length", prize.count}}));
    }
    return strings.sentences(sentences);
}

} // namespace

std::string symbol_name(const std::string& symbol, const Strings& strings) {
    const std::string key = "slots.symbols." + symbol;
    return strings.has(key) ? strings(key) : symbol;
}

Status remark_on_start(int bet, int last_win, const Strings& strings) {
    return {.text = strings(last_win > 0 ? "slots.status.spinning-after-win" : "slots.status.spinning",
                            {{"bet", bet}, {"payout", last_win}})};
}

Status remark_on(const Spin& spin, const Classic& after, const Strings& strings) {
    if (after.out_of_credits()) {
        return {.text = strings("slots.status.out"), .color = palette::red4};
    }
    if (spin.bet_lowered) {
        return {.text = strings("slots.status.lowered", {{"credits", after.credits}, {"bet", after.bet}}),
                .color = palette::blue4};
    }
    if (spin.cheer == Cheer::none) {
        return {.text = spin.wins.empty() ? loss_text(spin, after.tables, strings)
                                          : strings("slots.status.even")};
    }
    const Paytable& paytable = after.tables.paytable;
    return {.heading = win_heading(spin, paytable, strings),
            .text = strings(
                "slots.status.won",
                {{"bet", spin.bet}, {"pays", total_pays(spin.wins, paytable)}, {"payout", spin.payout}}),
            .color = palette::pink4};
}

Outcome tally_outcome(const Classic& game, const Strings& strings) {
    return {.mood = Outcome::Mood::loss,
            .heading = strings("slots.results.heading"),
            .text = strings(game.has_beaten_start() ? "slots.results.text" : "slots.results.unranked",
                            {{"credits", game.tables.starting_credits}}),
            .figures = {{strings("slots.results.peak"), game.peak},
                        {strings("slots.results.best-win"), game.best_win},
                        {strings("slots.results.spins"), game.spins}},
            .again_text = strings("slots.results.refill")};
}

} // namespace fourcade::slots
