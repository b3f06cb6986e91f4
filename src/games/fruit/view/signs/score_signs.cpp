#include "games/fruit/view/signs/score_signs.hpp"

#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {
namespace {

constexpr Rect score_sign{14, 79, 128, 48};
constexpr Rect record_sign{14, 135, 128, 42};

void draw_line(Painter& painter, const RecordLine& line, int top) {
    TextStyle amount = sign_amount;
    amount.color = line.gilded ? palette::gold3 : amount.color;
    painter.label(line.caption, line_of(record_sign, top), {.color = palette::green5});
    painter.label(line.amount, line_of(record_sign, top), amount);
}

} // namespace

void draw_score_sign(Painter& painter, const Counter& score) {
    const Strings& strings = painter.context().strings;
    hang(painter, "fruit/sign/score", score_sign);
    painter.label(strings("fruit.hud.score"), line_of(score_sign, 8),
                  {.font = Font::bold, .color = palette::green5, .align = Align::centre});
    painter.label(strings.number(score.shown()), line_of(score_sign, 19, Font::display).moved(score.hop()),
                  golden(Align::centre));
}

void draw_record_sign(Painter& painter, const RecordLine& upper, const RecordLine& lower) {
    hang(painter, "fruit/sign/record", record_sign);
    draw_line(painter, upper, 8);
    draw_line(painter, lower, 22);
}

} // namespace fourcade::fruit
