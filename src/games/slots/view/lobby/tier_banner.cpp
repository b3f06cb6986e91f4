#include "games/slots/view/lobby/tier_banner.hpp"

#include "stage/passage.hpp"

namespace fourcade::slots {
namespace {

constexpr int line = line_height(Font::regular);
constexpr int terms_height = 68;
constexpr TextStyle centred{.align = Align::centre, .shadow = palette::night0};

TextStyle in(Color color) {
    TextStyle style = centred;
    style.color = color;
    return style;
}

/// A bulb for each round, lit if it has been won.
void draw_bulbs(Painter& painter, const TierBanner& banner, Rect row) {
    const int pitch = std::min(10, row.w / banner.rounds);
    Point at{row.centre().x - pitch * (banner.rounds - 1) / 2, row.centre().y};
    for (int round = 0; round < banner.rounds; ++round) {
        painter.sprite(round < banner.rounds_won ? "slots/lobby/bulb-lit" : "slots/lobby/bulb", at);
        at.x += pitch;
    }
}

void draw_record(Painter& painter, const TierBanner& banner, Rect row) {
    const Strings& strings = painter.context().strings;
    draw_bulbs(painter, banner, row);
    row.y += line + 1;
    painter.label(banner.rounds_won > 0 ? strings("slots.lobby.rounds-won", {{"count", banner.rounds_won}})
                                        : strings("slots.lobby.no-rounds"),
                  row, in(palette::stone4));
    if (banner.best) {
        painter.label(strings("slots.lobby.best", {{"score", short_number(*banner.best, strings)}}),
                      row.moved({0, line + 1}), in(palette::gold4));
    }
}

} // namespace

void draw_tier_banner(Painter& painter, const TierBanner& banner, Rect rect, bool chosen, std::int64_t age) {
    const Strings& strings = painter.context().strings;
    const bool open = banner.is_open();
    painter.sprite(chosen ? "slots/lobby/banner-chosen"
                          : (open ? "slots/lobby/banner" : "slots/lobby/banner-locked"),
                   rect.origin(), {.age = age});
    const Point badge{rect.centre().x, rect.y + 38};
    if (chosen) {
        painter.sprite("ui/rays", badge, {.age = age});
    }
    painter.sprite(banner.words.sprite, badge, {.tint = open ? Color{} : palette::night5});
    if (!open) {
        painter.sprite("slots/lobby/padlock", badge + Point{16, 15});
    } else if (banner.rounds_won >= banner.rounds) {
        painter.sprite("ui/icon/crown", Point{rect.right() - 18, rect.y + 18});
    }
    const Rect row{rect.x + 7, rect.y + 68, rect.w - 14, line};
    TextStyle name = in(open ? palette::gold4 : palette::stone3);
    name.font = Font::bold;
    painter.label(banner.words.name, row, name);
    painter.paragraph(banner.words.text, {row.x, row.y + 19, row.w, terms_height},
                      in(open ? palette::stone5 : palette::stone3));
    const Rect foot = row.moved({0, 96});
    if (open) {
        draw_record(painter, banner, foot);
    } else {
        draw_passage(painter, strings("slots.lobby.locked", {{"tier", banner.opened_by}}), foot.moved({0, 3}),
                     in(palette::red4));
    }
    if (banner.in_progress) {
        const Rect tag = Rect::around({rect.centre().x, rect.y + 2}, {70, 15});
        painter.panel("slots/shop/tag", tag);
        painter.label(strings("shell.title.in-progress"), tag.moved({0, -1}),
                      {.color = palette::wood0, .align = Align::centre});
    }
}

} // namespace fourcade::slots
