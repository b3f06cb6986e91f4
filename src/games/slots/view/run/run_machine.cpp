#include "games/slots/view/run/run_machine.hpp"

#include "games/slots/view/run/run_remarks.hpp"
#include "games/slots/view/scenery.hpp"
#include "stage/painter.hpp"
#include "store/settings.hpp"

namespace fourcade::slots {

namespace {

constexpr int numbers_ms = 150;

} // namespace

RunMachine::RunMachine(Context& context, Timeline& timeline, const Settings& settings, const Situation& now)
    : shown(now), strips(named(now.strips, *now.tables)), reels(timeline, large_reels, strips, now.stops),
      cabinet(timeline), lines(reels, *now.tables), charms(timeline), meters(context, timeline),
      board(timeline, shown), deck(timeline, shown, reels),
      celebration(context, timeline, BigWin::sign_place, front_layer), lights(timeline), context_(context),
      settings_(settings) {
    add_twinkles(timeline, context.random, {530, 90, 70, 160}, 6, wall_layer);
    add_twinkles(timeline, context.random, {166, 100, 14, 200}, 4, wall_layer);
}

void RunMachine::show(const Situation& now) {
    shown = now;
    board.follow(numbers_ms);
    deck.follow();
    cabinet.excite(false);
}

void RunMachine::show(const Forecast& forecast) {
    const Payout& payout = forecast.standing;
    mark(payout.matches, forecast.steps);
    meters.show_factors(payout.credits, payout.mult, numbers_ms);
    meters.show_win(payout.total(), numbers_ms);
}

void RunMachine::reload(const Situation& now) {
    shown = now;
    board.follow(0);
    strips = named(now.strips, *now.tables);
    reels.start(standing_at(now.stops));
    meters.clear();
    unmark();
}

void RunMachine::pull_lever(const Situation& spun) {
    const Stops from = shown.stops;
    show(spun);
    shown.stops = from;
    unmark();
    meters.clear();
    lights.cut_short();
    cabinet.pull_lever();
    cabinet.excite(true);
    context_.sounds.push_back({"slots/lever"});
}

void RunMachine::set_reels_off(const Stops& to) {
    Motions motions = standing_at(shown.stops);
    int order = 0;
    for (int reel = 0; reel < reel_count; ++reel) {
        if (!shown.held[reel]) {
            motions[reel] = brisk_motion(order++, shown.stops[reel], to[reel],
                                         static_cast<int>(strips[reel].size()), settings_.quick_spin);
        }
    }
    reels.start(motions);
}

void RunMachine::sound_reels(const ReelBank::News& news) const {
    if (news.ticked) {
        context_.sounds.push_back({"slots/tick"});
    }
    for (const int reel : news.arrived) {
        context_.sounds.push_back({"slots/stop", reel});
    }
}

void RunMachine::nudge(int reel, int step) {
    Motions motions = standing_at(shown.stops);
    motions[reel] = nudge_motion(shown.stops[reel], step);
    reels.start(motions);
    context_.sounds.push_back({"slots/nudge", step});
}

void RunMachine::mark(const Matches& matches, const std::vector<PayStep>& steps) {
    Cells cells;
    for (const Match& match : matches) {
        cells.bits |= match.cells.bits;
    }
    marked = matches;
    marked_steps = steps;
    reels.mark(cells);
}

void RunMachine::unmark() {
    marked = {};
    marked_steps.clear();
    reels.dim();
}

bool RunMachine::is_quick() const {
    return settings_.quick_spin;
}

std::optional<SymbolId> RunMachine::symbol_under(Point point) const {
    for (int cell = 0; cell < cell_count; ++cell) {
        if (cell_rect(cell).contains(point)) {
            return window_at(shown.strips, shown.stops)[cell];
        }
    }
    return std::nullopt;
}

void RunMachine::draw_cabinet(Painter& painter, const Payout* preview, std::int64_t age) const {
    cabinet.draw_bare(painter, reels, age, lights.flash(painter));
    deck.draw_latches(painter);
    charms.draw(painter, shown, age);
    meters.draw(painter, preview);
    for (const Match& match : marked) {
        lines.draw_match(painter, match, reels.glow(painter));
    }
    lines.draw_lamps(painter, terms_of(shown).lines);
    const Painter::Scope faded = painter.fade(reels.glow(painter));
    const Strings& strings = painter.context().strings;
    std::vector<Tag> tags;
    for (const Match& match : marked) {
        tags.push_back(
            {signed_number(match.credits, strings), lines.label_place(match), line_color(match.line)});
    }
    for (const PayStep& step : marked_steps) {
        if (step.source == PayStep::Source::symbol) {
            tags.push_back(
                {gain_text(step, strings), cell_rect(step.index).centre() + Point{0, 19}, palette::stone2});
        }
    }
    draw_tags(painter, tags);
}

} // namespace fourcade::slots
