#include "games/slots/view/run/run_results.hpp"

#include "games/slots/view/run/charm_rack.hpp"
#include "games/slots/view/run/run_words.hpp"

namespace fourcade::slots {

namespace {

constexpr int charm_pitch = 34;
constexpr int strip_pitch = 19;

/// Without separators, as it is typed.
std::string seed_text(const Run& run) {
    return std::to_string(run.seed);
}

std::string tier_name(const Situation& now, const Strings& strings) {
    return words_for(now.tables->tiers[now.tier], strings).name;
}

std::string story_of(const Situation& now, const Strings& strings) {
    if (now.rounds_won == now.round) {
        return strings("slots.run.results.retired",
                       {{"tier", tier_name(now, strings)}, {"rounds", now.rounds_won}});
    }
    const Credits quota = terms_of(now).quota;
    return strings(now.has_won() ? "slots.run.results.went-on" : "slots.run.results.fell-short",
                   {{"tier", tier_name(now, strings)},
                    {"round", now.round},
                    {"quota", short_number(quota, strings)},
                    {"banked", short_number(now.banked, strings)}});
}

void draw_title(Painter& painter, const Run& run, Rect box) {
    const Strings& strings = painter.context().strings;
    const Wording tier = words_for(run.now.tables->tiers[run.now.tier], strings);
    const std::string way = way_of(run.now);
    const Rect words{box.x + 54, box.y + 2, box.w - 54, 20};
    painter.sprite(tier.sprite, box.origin() + Point{24, 23});
    painter.label(tier.name, words,
                  {.font = Font::display, .shadow = palette::night0, .lower = palette::gold4});
    painter.text(strings("slots.run.results.seed", {{"seed", seed_text(run)}}), words.origin() + Point{0, 24},
                 {.font = Font::bold, .color = palette::blue4});
    if (!way.empty()) {
        const int width =
            painter.text(strings("slots.run.results.way", {{"way", way_name(way, strings)}}),
                         {words.right(), words.y + 24}, {.font = Font::bold, .align = Align::right});
        painter.sprite("slots/way/" + way, Point{words.right() - width - 9, words.y + 30});
    }
}

void draw_charms(Painter& painter, const Situation& now, Rect box) {
    const Strings& strings = painter.context().strings;
    const int width = box.w / max_charms;
    for (int place = 0; place < max_charms; ++place) {
        const Point centre{box.x + place * width + width / 2, box.y + charm_pitch / 2 + 2};
        draw_socket(painter, centre, place >= std::ssize(now.charms));
        if (place < std::ssize(now.charms)) {
            painter.sprite(words_for(now.tables->charms[now.charms[place].charm], 0, strings).sprite, centre);
        }
    }
}

void draw_strips(Painter& painter, const Situation& now, Rect box) {
    const Strings& strings = painter.context().strings;
    for (int reel = 0; reel < reel_count; ++reel) {
        const Rect row{box.x, box.y + reel * strip_pitch, box.w, strip_pitch};
        painter.panel("ui/row", row);
        painter.label(strings.number(reel + 1), row.moved({5, 0}), {.color = palette::stone3});
        Point at{row.x + 26, row.centre().y};
        for (const SymbolId symbol : now.strips[reel]) {
            painter.sprite(words_for(now.tables->symbols[symbol], strings).sprite, at);
            at.x += strip_pitch + 1;
        }
    }
}

void draw_build(Painter& painter, const Run& run, Rect well) {
    painter.panel("ui/well", well);
    Rect box = well.grown(-6);
    draw_title(painter, run, box);
    box.y = well.bottom() - 5 - reel_count * strip_pitch;
    draw_strips(painter, run.now, box);
    box.y = (well.y + 52 + box.y - charm_pitch) / 2 - 2;
    draw_charms(painter, run.now, box);
}

} // namespace

void copy_seed(Arcade& arcade, const Run& run) {
    const Strings& strings = arcade.context.strings;
    const std::string line =
        strings("slots.run.share", {{"tier", tier_name(run.now, strings)}, {"seed", seed_text(run)}});
    arcade.context.clipboard.write(line);
    arcade.toasts.post({.icon = "ui/icon/check", .heading = strings.live("slots.run.copied"), .text = line});
}

Outcome run_outcome(const Run& run, const Strings& strings) {
    const Situation& now = run.now;
    return {
        .mood = now.has_won() ? Outcome::Mood::win : Outcome::Mood::loss,
        .heading = strings(now.has_won() ? "slots.run.results.won" : "slots.run.results.lost"),
        .text = story_of(now, strings),
        .figures = {{strings("slots.run.results.score"), now.score},
                    {strings("slots.run.results.rounds"), now.rounds_won},
                    {strings("slots.run.results.best-win"), now.best_win},
                    {strings("slots.run.results.lines"), now.lines},
                    {strings("slots.run.results.spins"), now.spins_made}},
        .again_text = strings("slots.run.results.again"),
        .aside = [run](Painter& painter, Rect box, std::int64_t /*age*/) { draw_build(painter, run, box); },
        .view = Json::object({{"seed", run.seed}, {"way", way_of(now)}, {"text", story_of(now, strings)}})};
}

} // namespace fourcade::slots
