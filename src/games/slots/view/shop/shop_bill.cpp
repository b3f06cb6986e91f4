#include "games/slots/view/shop/shop_bill.hpp"

#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/shop/shop_layout.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {
namespace {

constexpr int line = line_height(Font::regular);
constexpr TextStyle print{.color = palette::wood0};
constexpr TextStyle bold_print{.font = Font::bold, .color = palette::wood0};

void draw_stocks(Painter& painter, const Terms& terms, Rect row) {
    const std::array<std::pair<std::string, int>, 4> stocks{
        {{"spin", terms.spins}, {"hold", terms.holds}, {"nudge", terms.nudges}, {"line", terms.lines}}};
    Point at{row.x + 11, row.centre().y};
    for (const auto& [name, count] : stocks) {
        painter.sprite("slots/stock/" + name, at);
        painter.text(painter.context().strings.number(count), at + Point{8, -6}, bold_print);
        at.x += row.w / static_cast<int>(stocks.size());
    }
}

void draw_twist(Painter& painter, const Wording& twist, Rect box) {
    // The slate has the whole of a text that is too long for the bill.
    const Painter::Scope on_paper = painter.clip(box);
    painter.sprite(twist.sprite, box.origin() + Point{15, 17});
    const Rect words{box.x + 31, box.y + 2, box.w - 35, line};
    painter.label(twist.name, words, {.font = Font::bold, .color = palette::red1});
    const int top = words.y + line_pitch(twist.name, Font::bold);
    painter.paragraph(twist.text, {words.x, top, words.w, box.bottom() - top}, print);
}

/// After the last round, every round has a twist.
int next_twisted_round(const Situation& now) {
    int soonest = now.tables->rounds() + 1;
    for (const int round : now.tables->tiers[now.tier].twisted_rounds) {
        soonest = round > now.round ? std::min(soonest, round) : soonest;
    }
    return soonest;
}

/// With room to spare, it also tells what comes later, since a machine must be built ahead of its quotas.
void draw_no_twist(Painter& painter, const Situation& now, Rect box) {
    const Strings& strings = painter.context().strings;
    std::vector<std::string> later;
    if (const int round = next_twisted_round(now); round <= now.tables->rounds()) {
        later.push_back(strings("slots.shop.twist-later", {{"round", round}}));
    }
    if (now.round < now.tables->rounds()) {
        const Credits quota = now.tables->tiers[now.tier].quotas[now.round];
        later.push_back(strings("slots.shop.quota-later",
                                {{"round", now.round + 1}, {"quota", short_number(quota, strings)}}));
    }
    constexpr int pitch = line + 2;
    Rect row{box.x, box.centre().y - pitch * static_cast<int>(later.size() + 1) / 2, box.w, line};
    painter.label(strings("slots.shop.no-twist"), row,
                  {.font = Font::bold, .color = palette::wood1, .align = Align::centre});
    for (const std::string& words : later) {
        row.y += pitch;
        painter.label(words, row, {.color = palette::wood1, .align = Align::centre});
    }
}

} // namespace

std::string round_heading(const Situation& now, const Strings& strings) {
    return strings(now.round > now.tables->rounds() ? "slots.shop.extra-round" : "slots.shop.round",
                   {{"round", now.round}, {"rounds", now.tables->rounds()}});
}

void draw_round_bill(Painter& painter, const Situation& now) {
    const Strings& strings = painter.context().strings;
    const Terms terms = terms_of(now);
    const Rect bill = shop_layout::round_bill;
    painter.label(strings("slots.shop.coming", {{"round", round_heading(now, strings)}}),
                  {bill.x, bill.y + 1, bill.w, line},
                  {.font = Font::bold, .align = Align::centre, .shadow = palette::red0});
    const Rect quota{bill.x + 6, bill.y + 18, bill.w - 12, line_height(Font::display)};
    painter.label(strings("slots.shop.quota"), quota, bold_print);
    painter.label(short_number(terms.quota, strings), quota,
                  {.font = Font::display, .color = palette::red1, .align = Align::right});
    draw_stocks(painter, terms, {bill.x, quota.bottom() + 2, bill.w, 14});
    if (now.twist) {
        draw_twist(painter, words_for_twist(now.tables->twists[*now.twist], strings),
                   shop_layout::twist_bill);
    } else {
        draw_no_twist(painter, now, shop_layout::twist_bill);
    }
}

} // namespace fourcade::slots
