#include "games/fruit/view/signs/moves_sign.hpp"

#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {

MovesSign::MovesSign(Timeline& timeline, int moves)
    : timeline_(timeline), sign_(timeline.add({}, tug(8))), number_(timeline.add({})), moves_(moves) {}

void MovesSign::show(int moves) {
    if (moves == moves_) {
        return;
    }
    moves_ = moves;
    timeline_.run(number_, seq({offset_to({0, -5}), offset_to({}, 260, Ease::out_bounce)}));
    if (warns() && moves > 0) {
        timeline_.run(sign_, shake({2, 0}, 320));
        if (moves == few_moves || moves == 1) {
            timeline_.run(sign_, seq({wait(260), sound("fruit/moves-low")}));
        }
    }
}

void MovesSign::draw(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const Actor sign = timeline_.between(sign_, painter.blend());
    const Painter::Scope swung = painter.shift(sign.offset);
    painter.sprite(warns() ? "fruit/sign/moves-low" : "fruit/sign/moves", {face.centre().x, face.y},
                   {.age = sign.age});
    const Rect line = line_of(face, 8, Font::display);
    painter.label(
        strings(warns() && moves_ > 0 ? "fruit.moves.few" : "fruit.moves.left", {{"count", moves_}}), line,
        {.font = Font::bold, .color = warns() ? palette::gold4 : palette::green5});
    painter.label(
        strings.number(moves_), line.moved(timeline_[number_].offset.rounded()),
        {.font = Font::display, .align = Align::right, .outline = palette::night0, .lower = palette::wood5});
}

} // namespace fourcade::fruit
