#include "games/slots/view/run/run_board.hpp"

#include "core/json.hpp"
#include "games/slots/rules/run_payout.hpp"
#include "games/slots/view/classic/paytable_board.hpp"
#include "games/slots/view/machine/readout.hpp"
#include "games/slots/view/run/line_diagram.hpp"
#include "games/slots/view/run/line_marks.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "stage/painter.hpp"
#include "stage/passage.hpp"

#include <cmath>

namespace fourcade::slots {

namespace {

constexpr Rect rounds_row{22, 50, 126, 12};
constexpr Rect quota_row{23, 65, 124, 20};
constexpr Rect lines_heading{23, 254, 124, 12};
constexpr int most_pips = 8;
constexpr int pip_pitch = 10;
constexpr int stock_ms = 120;
constexpr float pulse_ms = 160;

std::string_view pip_for(const Situation& now, int round) {
    const std::vector<int>& twisted = now.tables->tiers[now.tier].twisted_rounds;
    if (round <= now.rounds_won) {
        return "slots/run/round-won";
    }
    if (round == now.round) {
        return "slots/run/round-now";
    }
    const bool has_twist = round > now.tables->rounds() || std::ranges::count(twisted, round) > 0;
    return has_twist ? "slots/run/round-twisted" : "slots/run/round-ahead";
}

} // namespace

int stock_left(const Situation& now, Stock stock) {
    const std::array left{now.spins, landing_of(now).holds_left, now.nudges, now.tokens};
    return left[static_cast<int>(stock)];
}

bool is_last_spin(const Situation& now) {
    return (now.phase == Phase::ready || now.phase == Phase::landed) && landing_of(now).last_spin;
}

Rect RunBoard::stock_tile(Stock stock) {
    const int index = static_cast<int>(stock);
    return {21 + index % 2 * 65, 118 + index / 2 * 35, 63, 33};
}

Rect RunBoard::twist_tile(bool next) {
    return {21, next ? 222 : 191, 128, 29};
}

Rect RunBoard::line_tile(int line) {
    return {21 + line % 4 * 32, 267 + line / 4 * 26, 31, 25};
}

RunBoard::RunBoard(Timeline& timeline, const Situation& shown)
    : timeline_(timeline), shown_(shown), banked_(timeline, 0), score_(timeline, 0),
      twist_(timeline.add({.layer = Actor::unseen_layer, .ambient = true})) {
    while (stocks_.size() < stock_names.size()) {
        stocks_.emplace_back(timeline, 0);
    }
    follow(0);
}

void RunBoard::follow(int ms) {
    banked_.count_to(shown_.banked, ms);
    score_.count_to(shown_.score, ms);
    for (int stock = 0; stock < std::ssize(stocks_); ++stock) {
        stocks_[stock].count_to(stock_left(shown_, static_cast<Stock>(stock)), std::min(ms, stock_ms));
    }
}

void RunBoard::jolt_twist() {
    timeline_.run(twist_, shake({3, 2}, 300));
}

Json RunBoard::describe() const {
    Json board = Json::object({{"round", shown_.round},
                               {"quota", terms_of(shown_).quota},
                               {"banked", banked_.shown()},
                               {"score", score_.shown()}});
    for (std::size_t stock = 0; stock < stocks_.size(); ++stock) {
        board.set(std::string(stock_names[stock]) + "s", stocks_[stock].shown());
    }
    return board;
}

void RunBoard::draw(Painter& painter, Credits promised, std::int64_t age) const {
    const Strings& strings = painter.context().strings;
    draw_easel(painter, strings("slots.run.round", {{"round", shown_.round}}));
    draw_rounds(painter, age);
    draw_quota(painter, promised, age);
    for (const Stock stock : {Stock::spin, Stock::hold, Stock::nudge, Stock::token}) {
        draw_stock(painter, stock);
    }
    draw_twist(painter, false);
    draw_twist(painter, true);
    draw_lines(painter);
    draw_plate(painter, strings("slots.run.score"), short_number(score_.shown(), strings), score_.hop());
}

void RunBoard::draw_rounds(Painter& painter, std::int64_t age) const {
    const int last = std::max(shown_.tables->rounds(), shown_.round);
    const int first = std::max(1, std::min(shown_.round, last - most_pips + 1));
    Point at{rounds_row.x + 5, rounds_row.centre().y};
    for (int round = first; round <= std::min(last, first + most_pips - 1); ++round) {
        painter.sprite(pip_for(shown_, round), at, {.age = age});
        at.x += pip_pitch;
    }
    painter.label(words_for(shown_.tables->tiers[shown_.tier], painter.context().strings).name,
                  {at.x - 3, rounds_row.y, rounds_row.right() - at.x + 3, rounds_row.h},
                  {.color = palette::stone3, .align = Align::right});
}

void RunBoard::draw_quota(Painter& painter, Credits promised, std::int64_t age) const {
    const Strings& strings = painter.context().strings;
    const Credits quota = terms_of(shown_).quota;
    const Credits banked = banked_.shown();
    const int caption =
        painter.text(strings("slots.run.quota"), quota_row.origin() + Point{0, 5}, {.font = Font::bold});
    draw_large_label(painter, short_number(quota, strings),
                     {quota_row.x + caption, quota_row.y, quota_row.w - caption, quota_row.h},
                     {.color = palette::gold4, .align = Align::right, .lower = palette::gold3});

    const Rect groove = quota_bar.grown(-3);
    const auto fill_to = [&](std::string_view sprite, Credits amount, float opacity) {
        const double share = std::min(static_cast<double>(amount) / static_cast<double>(quota), 1.0);
        const Painter::Scope part =
            painter.clip({groove.x, groove.y, static_cast<int>(share * groove.w), groove.h});
        painter.panel(sprite, groove, {.opacity = opacity});
    };
    painter.panel("slots/run/track", quota_bar);
    fill_to("slots/run/promised", shown_.banked + promised,
            0.9F +
                0.1F * std::sin(static_cast<float>(painter.comfort().motion(painter.comfort().flash(age))) /
                                pulse_ms));
    fill_to("slots/run/banked", banked, 1);

    const Rect under{quota_row.x, quota_bar.bottom() + 1, quota_row.w, line_height(Font::bold)};
    painter.label(short_number(banked, strings), under.moved(banked_.hop()),
                  {.font = Font::bold, .color = palette::green5});
    painter.label(banked >= quota
                      ? strings("slots.run.met")
                      : strings("slots.run.to-go", {{"amount", short_number(quota - banked, strings)}}),
                  under, {.color = palette::stone4, .align = Align::right});
}

void RunBoard::draw_stock(Painter& painter, Stock stock) const {
    const Strings& strings = painter.context().strings;
    const std::string name(stock_names[static_cast<int>(stock)]);
    const Counter& left = stocks_[static_cast<int>(stock)];
    const Rect tile = stock_tile(stock);
    const bool alarming = stock == Stock::spin && is_last_spin(shown_);
    const bool spent = left.shown() == 0;
    painter.panel(alarming ? "slots/run/tile-alarm" : "slots/run/tile", tile);
    painter.label(strings("slots.run.stocks." + name + ".name"), {tile.x + 5, tile.y + 1, tile.w - 8, 12},
                  {.color = palette::stone4});
    painter.sprite("slots/stock/" + name, Point{tile.x + 11, tile.y + 22});
    draw_large_label(painter, strings.number(left.shown()),
                     Rect{tile.x, tile.y + 12, tile.w - 5, 20}.moved(left.hop()),
                     {.color = spent ? palette::night5 : palette::stone5,
                      .align = Align::right,
                      .shadow = palette::night0});
}

void RunBoard::draw_twist(Painter& painter, bool next) const {
    const Strings& strings = painter.context().strings;
    const std::optional<int> twist = next ? shown_.next_twist : shown_.twist;
    const Rect tile = twist_tile(next).moved(next ? Point{} : timeline_[twist_].offset.rounded());
    const Point icon{tile.x + 16, tile.centre().y};
    const Rect caption{tile.x + 33, tile.y + 1, tile.w - 36, 12};
    const Rect name = caption.moved({0, 13});
    painter.panel(twist ? (next ? "slots/run/tile" : "slots/run/tile-alarm") : "slots/run/tile-dark", tile);
    painter.label(strings(next ? "slots.run.next-round" : "slots.run.this-round"), caption,
                  {.color = palette::stone3});
    if (twist) {
        const Wording words = words_for_twist(shown_.tables->twists[*twist], strings);
        painter.sprite(words.sprite, icon);
        painter.label(words.name, name, {.font = Font::bold, .color = palette::pink4});
    } else {
        painter.sprite("slots/run/round-ahead", icon);
        painter.label(strings("slots.run.no-twist"), name, {.font = Font::bold, .color = palette::night5});
    }
}

void RunBoard::draw_lines(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const std::vector<NamedLine>& lines = shown_.tables->lines;
    const int live = terms_of(shown_).lines;
    painter.label(strings("slots.run.lines"), lines_heading, {.font = Font::bold});
    painter.label(strings("slots.run.lines-live", {{"live", live}, {"all", lines.size()}}), lines_heading,
                  {.color = palette::stone4, .align = Align::right});
    for (int line = 0; line < std::ssize(lines); ++line) {
        const Rect tile = line_tile(line);
        if (line < live) {
            painter.panel("slots/run/tag", tile, {.tint = line_color(line)});
        }
        {
            const Painter::Scope dimmed = painter.fade(line < live ? 1 : 0.25F);
            draw_line_diagram(painter, lines[line].rows, tile.centre(), DiagramSize::small);
        }
        if (line >= live) {
            painter.sprite(line < shown_.lines ? "ui/icon/cross" : "ui/icon/lock", tile.centre(),
                           {.tint = line < shown_.lines ? Color{} : palette::night5});
        }
    }
}

} // namespace fourcade::slots
