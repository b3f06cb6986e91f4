#include "games/fruit/view/price_tag.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/sign_parts.hpp"

namespace fourcade::fruit {
namespace {

constexpr Point put_away = stall_name_place - Point{0, 44};
constexpr int picture_width = 36;
constexpr int gap = 14;

} // namespace

PriceTag::PriceTag(Timeline& timeline) : timeline_(timeline), tag_(timeline.add({.position = put_away})) {}

void PriceTag::show(const std::string& kind, std::size_t count, Points worth) {
    kind_ = kind;
    count_ = count;
    worth_ = worth;
    timeline_.run(tag_, move_to(stall_name_place, 110, Ease::out_cubic));
    timeline_.run(tag_, seq({offset_to({0, -3}), offset_to({}, 200, Ease::out_bounce)}));
}

void PriceTag::hide() {
    timeline_.run(tag_, move_to(put_away, 180, Ease::in_quad));
}

void PriceTag::draw(Painter& painter) const {
    if (count_ == 0) {
        return;
    }
    const Strings& strings = painter.context().strings;
    const Actor tag = timeline_.between(tag_, painter.blend());
    const Painter::Scope moved = painter.shift(tag.position + tag.offset);
    painter.sprite("fruit/sign/worth", {});
    const std::string count = strings("fruit.hud.count", {{"fruit", count_}});
    const std::string worth = strings("fruit.hud.points", {{"points", worth_}});
    const int needed =
        picture_width + painter.width(count, Font::display) + gap + painter.width(worth, Font::display);
    const Rect row = Rect::around({0, -1}, {needed, line_height(Font::display)});
    painter.sprite("fruit/" + kind_, {row.x + picture_width / 2, -1});
    painter.label(count, row.moved({picture_width, 0}), {.font = Font::display, .outline = palette::blue0});
    painter.label(worth, row,
                  golden(Align::right, palette::blue0));
}

} // namespace fourcade::fruit
