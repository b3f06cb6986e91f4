#include "games/slots/view/run/banner.hpp"

#include "games/slots/view/machine/big_win.hpp"
#include "games/slots/view/machine/readout.hpp"
#include "stage/painter.hpp"
#include "stage/passage.hpp"

namespace fourcade::slots {

namespace {

constexpr Point sign_place{352, 166};
constexpr Rect large_line{-102, -21, 204, 24};
constexpr Rect small_line{-102, 4, 204, 14};
constexpr Point twist_place{0, 55};
constexpr int widest_twist = 330;
constexpr int open_ms = 240;
constexpr int close_ms = 130;

void draw_twist(Painter& painter, const Wording& twist) {
    const std::string name = painter.context().strings("slots.run.banner.twist", {{"name", twist.name}});
    const int width = std::max(painter.width(name, Font::bold), painter.width(twist.text));
    const Rect twist_plaque = Rect::around(twist_place, {std::min(width + 42, widest_twist), 34});
    const Rect words{twist_plaque.x + 35, twist_plaque.y + 3, twist_plaque.w - 39, 12};
    painter.panel("slots/run/tag", twist_plaque, {.tint = palette::pink3});
    painter.sprite(twist.sprite, Point{twist_plaque.x + 18, twist_plaque.centre().y});
    painter.label(name, words, {.font = Font::bold, .color = palette::pink4});
    painter.label(twist.text, words.moved({0, 14}));
}

} // namespace

Announcement announce_round(const Situation& now, const Strings& strings) {
    Announcement round{
        strings("slots.run.round", {{"round", now.round}}),
        strings("slots.run.banner.win", {{"quota", short_number(terms_of(now).quota, strings)}}),
        strings("slots.run.banner.within", {{"count", now.spins}})};
    if (now.twist) {
        round.twist = words_for_twist(now.tables->twists[*now.twist], strings);
    }
    return round;
}

Announcement announce_quota_met(const Situation& won, const Strings& strings) {
    return {strings("slots.run.banner.met"), short_number(won.banked, strings),
            strings(won.spins > 0 ? "slots.run.banner.spare" : "slots.run.banner.none-spare",
                    {{"count", won.spins}})};
}

Banner::Banner(Timeline& timeline)
    : timeline_(timeline), sign_(timeline.add({.layer = Actor::unseen_layer})) {}

void Banner::show(std::function<Announcement()> announce, int ms) {
    announce_ = std::move(announce);
    reword();
    timeline_.stop(sign_);
    timeline_.run(sign_, seq({value_to(0), value_to(1, open_ms, Ease::out_back), wait(ms),
                              value_to(0, close_ms, Ease::in_quad)}));
}

void Banner::reword() {
    announcement_ = announce_ ? announce_() : Announcement{};
}

void Banner::dismiss() {
    if (timeline_.busy(sign_)) {
        timeline_.stop(sign_);
        timeline_.run(sign_, value_to(0, close_ms, Ease::out_quad));
    }
}

std::string Banner::heading() const {
    return timeline_[sign_].value > 0 ? announcement_.heading : "";
}

void Banner::draw(Painter& painter, std::int64_t age) const {
    const Painter::Scope placed = painter.shift(sign_place);
    const auto size = static_cast<float>(timeline_.between(sign_, painter.blend()).value);
    draw_winged_sign(painter, announcement_.heading, size, age, [&] {
        draw_large_label(painter, announcement_.large, large_line,
                         {.color = palette::gold4,
                          .align = Align::centre,
                          .outline = palette::night0,
                          .lower = palette::gold3});
        painter.label(announcement_.small, small_line,
                      {.font = Font::bold, .align = Align::centre, .outline = palette::night0});
        if (announcement_.twist) {
            draw_twist(painter, *announcement_.twist);
        }
    });
}

} // namespace fourcade::slots
