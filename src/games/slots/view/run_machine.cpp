#include "games/slots/view/run_machine.hpp"

#include "games/slots/view/run_words.hpp"
#include "games/slots/view/scenery.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {

RunMachine::RunMachine(Context& context, Timeline& timeline, const Settings& settings, const Situation& now)
    : shown(now), strips(named(now.strips, *now.tables)), reels(timeline, large_reels, strips, now.stops),
      cabinet(timeline), lines(reels, *now.tables), charms(timeline), meters(timeline),
      board(timeline, shown), deck(timeline, shown, reels),
      celebration(context, timeline, BigWin::sign_place, front_layer), lights(timeline, settings) {
    add_twinkles(timeline, context.random, {530, 90, 70, 160}, 6, wall_layer);
    add_twinkles(timeline, context.random, {166, 100, 14, 200}, 4, wall_layer);
}

void RunMachine::show(const Situation& now, int ms) {
    shown = now;
    board.follow(ms);
}

void RunMachine::reload(const Situation& now) {
    show(now, 0);
    strips = named(now.strips, *now.tables);
    reels.start(standing_at(now.stops));
    meters.clear();
    unmark();
}

void RunMachine::mark(const Matches& matches) {
    Cells cells;
    for (const Match& match : matches) {
        cells.bits |= match.cells.bits;
    }
    marked = matches;
    reels.mark(cells);
}

void RunMachine::unmark() {
    marked = {};
    reels.dim();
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
    for (const Match& match : marked) {
        draw_tag(painter, short_number(match.credits, painter.context().strings), lines.label_place(match),
                 line_color(match.line));
    }
}

} // namespace fourcade::slots
