#include "games/slots/view/run/run_remarks.hpp"

#include "content/strings.hpp"

#include <cmath>

namespace fourcade::slots {

namespace {

std::string source_name(const Situation& now, const PayStep& step, const Strings& strings) {
    const RunTables& tables = *now.tables;
    switch (step.source) {
    case PayStep::Source::line: return line_name(tables.lines[step.index], strings);
    case PayStep::Source::symbol:
        return words_for(tables.symbols[window_at(now.strips, now.stops)[step.index]], strings).name;
    case PayStep::Source::twist: return words_for_twist(tables.twists[step.index], strings).name;
    case PayStep::Source::charm:
        return words_for(tables.charms[now.charms[step.index].charm], 0, strings).name;
    }
    return {};
}

std::string chance_text(double chance, const Strings& strings) {
    // Only what is sure is called 0% or 100%.
    const std::int64_t percent = std::llround(chance * 100);
    return strings(
        "slots.odds.percent",
        {{"number", chance > 0 && chance < 1 ? std::clamp<std::int64_t>(percent, 1, 99) : percent}});
}

std::string hold_figure(const Situation& now, const HoldOdds& odds, const Strings& strings) {
    return now.spins == 1 ? chance_text(odds.chance, strings)
                          : short_number(std::llround(odds.mean), strings);
}

/// What holding `to` makes of the next spin, against holding `from`. Only the quota matters on the last.
std::string hold_change(const Situation& now, const Forecast& forecast, const HeldReels& from,
                        const HeldReels& to, const Strings& strings) {
    const std::string before = hold_figure(now, forecast.holds.at(from), strings);
    const std::string after = hold_figure(now, forecast.holds.at(to), strings);
    return strings(std::string("slots.run.status.") + (after == before ? "same-" : "") +
                       (now.spins == 1 ? "chance" : "mean"),
                   {{"from", before}, {"to", after}});
}

} // namespace

std::string signed_number(Credits amount, const Strings& strings) {
    return (amount < 0 ? "" : "+") + short_number(amount, strings);
}

std::string gain_text(const PayStep& step, const Strings& strings) {
    const std::string amount =
        step.gain == Gain::times ? short_number(step.amount, strings) : signed_number(step.amount, strings);
    return strings(std::string("slots.run.gains.").append(gain_names[static_cast<int>(step.gain)]),
                   {{"amount", amount}, {"count", step.amount}});
}

Status remark_on_need(const Situation& now, const Forecast& forecast, bool by_pointer,
                      const Strings& strings) {
    const std::string need = short_number(still_needed(now), strings);
    if (now.spins == 1) {
        return {strings("slots.run.last-spin"), strings("slots.run.status.last", {{"need", need}}),
                palette::red4};
    }
    const std::string text =
        forecast.has_hint()
            ? strings(by_pointer ? "slots.run.status.marked" : "slots.run.status.marked-down",
                      {{"from", hold_figure(now, forecast.holds.at({}), strings)},
                       {"to", hold_figure(now, forecast.holds.at(*forecast.worth_holding), strings)}})
            : strings("slots.run.status.need", {{"need", need}, {"spins", now.spins}});
    if (!now.has_spun) {
        return {.text = text};
    }
    return {strings(now.last_win > 0 ? "slots.run.status.won" : "slots.run.status.no-win",
                    {{"win", short_number(now.last_win, strings)}}),
            text};
}

Status remark_on_held(const Situation& now, const Forecast& forecast, const Strings& strings) {
    return {strings("slots.run.status.held", {{"count", now.held_reels()}}),
            hold_change(now, forecast, {}, now.held, strings)};
}

Status remark_on_hold(const Situation& now, int reel, const Forecast& forecast, const Strings& strings) {
    if (const Refusal refusal = refusal_of(now, {Verb::hold, reel}); refusal != Refusal::none) {
        return {.text = refusal_text(refusal, strings)};
    }
    if (now.held[reel]) {
        return remark_on_held(now, forecast, strings);
    }
    HeldReels then = now.held;
    then[reel] = true;
    return {strings("slots.run.status.hold", {{"reel", reel + 1}}),
            hold_change(now, forecast, now.held, then, strings)};
}

Status remark_on_symbol(const Situation& now, SymbolId symbol, const Strings& strings) {
    const Symbol& row = now.tables->symbols[symbol];
    const Wording words = words_for(row, strings);
    std::string prizes;
    for (int length = terms_of(now).shortest_match; length <= reel_count; ++length) {
        if (row.pays[length] > 0) {
            prizes +=
                strings("slots.run.status.prize", {{"length", length}, {"credits", row.pays[length]}}) + "  ";
        }
    }
    return {words.name, prizes + words.text};
}

Status remark_on_landing(const Situation& now, const Forecast& forecast, const Strings& strings) {
    const Credits win = forecast.standing.total();
    const std::string heading = strings(win > 0 ? "slots.run.status.pays" : "slots.run.status.no-win",
                                        {{"win", short_number(win, strings)}});
    const Credits short_by = still_needed(now) - win;
    if (short_by <= 0) {
        return {heading, strings("slots.run.status.enough"), palette::green5};
    }
    if (now.spins == 0) {
        return {heading, strings("slots.run.status.short", {{"short", short_number(short_by, strings)}}),
                palette::red4};
    }
    if (!forecast.hinted) {
        return {heading, strings("slots.run.status.choose")};
    }
    const Nudge* const best = forecast.best();
    if (best == nullptr) {
        return {heading, strings("slots.run.status.no-gain")};
    }
    const std::string key =
        now.nudges > now.spins ? "use-up" : (is_slight(now, forecast) ? "slight" : "best");
    return {heading,
            strings("slots.run.status." + key, {{"win", short_number(best->payout.total(), strings)}})};
}

Status remark_on_nudge(const Situation& now, const Nudge& nudge, Credits standing, const Strings& strings) {
    const Credits win = nudge.payout.total();
    const bool enough = win >= still_needed(now);
    const std::string key = win == standing ? "same" : (enough ? "enough" : "other");
    return {strings(nudge.step > 0 ? "slots.run.nudge.up" : "slots.run.nudge.down"),
            strings("slots.run.nudge." + key,
                    {{"win", short_number(win, strings)}, {"standing", short_number(standing, strings)}})};
}

Status remark_on_step(const Situation& now, const PayStep& step, const Match* match, const Strings& strings) {
    std::string text = gain_text(step, strings);
    if (match != nullptr) {
        text = strings("slots.run.status.match",
                       {{"length", match->length},
                        {"symbols", words_for(now.tables->symbols[match->symbol], strings).name},
                        {"gain", text}});
    }
    return {source_name(now, step, strings), text};
}

Status remark_on_total(const Payout& payout, const Strings& strings) {
    if (payout.total() == 0) {
        return {.heading = strings("slots.run.status.no-win")};
    }
    return {strings("slots.run.status.won", {{"win", short_number(payout.total(), strings)}}),
            strings("slots.run.status.product", {{"credits", short_number(payout.credits, strings)},
                                                 {"mult", short_number(payout.mult, strings)}})};
}

} // namespace fourcade::slots
