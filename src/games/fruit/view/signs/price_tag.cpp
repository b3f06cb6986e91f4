#include "games/fruit/view/signs/price_tag.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {
namespace {

constexpr Point put_away = stall_name_place - Point{0, 44};
constexpr Point to_corner{91 - stall_name_place.x, 0};
constexpr int picture_width = 36;
constexpr int gap = 14;

} // namespace

PriceTag::PriceTag(Timeline& timeline)
    : timeline_(timeline), tag_(timeline.add({.position = put_away})),
      slider_(timeline.add({.ambient = true})) {}

void PriceTag::show(const std::string& kind, std::size_t count, Points worth) {
    show({.sprite = "fruit/" + kind, .worth = worth});
    count_ = count;
}

void PriceTag::show(Offer offer) {
    offer_ = std::move(offer);
    count_ = 0;
    timeline_.run(tag_, move_to(stall_name_place, 110, Ease::out_cubic));
    timeline_.run(tag_, seq({offset_to({0, -3}), offset_to({}, 200, Ease::out_bounce)}));
}

void PriceTag::hide() {
    timeline_.run(tag_, move_to(put_away, 180, Ease::in_quad));
}

void PriceTag::step_aside(bool aside) {
    if (std::exchange(aside_, aside) != aside) {
        timeline_.run(slider_, offset_to(aside ? to_corner : Point{}, 160, Ease::out_cubic));
    }
}

void PriceTag::draw(Painter& painter) const {
    if (offer_.sprite.empty()) {
        return;
    }
    const Actor tag = timeline_.between(tag_, painter.blend());
    const Painter::Scope moved =
        painter.shift(tag.position + tag.offset + timeline_.between(slider_, painter.blend()).offset);
    painter.sprite("fruit/sign/worth", {});
    if (count_ > 0) {
        draw_count(painter);
    } else {
        draw_offer(painter, tag.age);
    }
}

void PriceTag::draw_offer(Painter& painter, std::int64_t age) const {
    constexpr Rect line{-45, -14, 127, 12};
    painter.sprite(offer_.sprite, {line.x - picture_width / 2 - 3, -1}, {.age = age});
    painter.label(offer_.heading, line, {.font = Font::bold, .shadow = palette::night0});
    painter.label(
        painter.context().strings("fruit.hud.points", {{"points", offer_.worth}}), line,
        {.font = Font::bold, .color = palette::gold4, .align = Align::right, .shadow = palette::night0});
    painter.label(offer_.text, line.moved({0, label_pitch}), {.shadow = palette::night0});
}

void PriceTag::draw_count(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const std::string count = strings("fruit.hud.count", {{"fruit", count_}});
    const std::string worth = strings("fruit.hud.points", {{"points", offer_.worth}});
    const int needed =
        picture_width + painter.width(count, Font::display) + gap + painter.width(worth, Font::display);
    const Rect row = Rect::around({0, -1}, {needed, line_height(Font::display)});
    painter.sprite(offer_.sprite, {row.x + picture_width / 2, -1});
    painter.label(count, row.moved({picture_width, 0}), {.font = Font::display, .outline = palette::night0});
    painter.label(worth, row, golden(Align::right, palette::night0));
}

} // namespace fourcade::fruit
