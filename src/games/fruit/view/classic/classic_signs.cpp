#include "games/fruit/view/classic/classic_signs.hpp"

#include "core/json.hpp"
#include "games/fruit/view/signs/score_signs.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

double share_of(Points points, Points target) {
    return std::min(1.0, static_cast<double>(points) / static_cast<double>(target));
}

} // namespace

ClassicSigns::ClassicSigns(Timeline& timeline, const Figures& figures)
    : timeline_(timeline), figures_(figures), score_(timeline, figures.score),
      total_(timeline, figures.total), high_score_(timeline, figures.high_score),
      left_(timeline.add({}, tug(8))), right_(timeline.add({}, tug(8))), tube_(timeline) {
    pour();
}

void ClassicSigns::show(const Figures& figures) {
    if (figures == figures_) {
        return;
    }
    if (figures.stage != figures_.stage) {
        score_.count_to(0, 0);
        tube_.empty();
        timeline_.run(left_, tug(8));
        timeline_.run(right_, tug(8));
    } else if (figures.score != figures_.score) {
        timeline_.run(left_, tug(2));
    }
    figures_ = figures;
    score_.count_to(figures.score, count_ms);
    total_.count_to(figures.total, count_ms);
    high_score_.count_to(figures.high_score, count_ms);
    pour();
}

void ClassicSigns::promise(Points points) {
    promised_ = points;
    tube_.promise(share_of(figures_.score + points, figures_.target));
}

Points ClassicSigns::missing() const {
    return std::max<Points>(figures_.target - score_.shown(), 0);
}

Json ClassicSigns::describe() const {
    return Json::object({{"stage", figures_.stage},
                         {"score", score_.shown()},
                         {"to_go", missing()},
                         {"tube_percent", nearest(100 * static_cast<float>(tube_.level()))}});
}

void ClassicSigns::pour() {
    tube_.pour(share_of(figures_.score, figures_.target));
    promise(promised_);
}

void ClassicSigns::draw(Painter& painter) const {
    {
        const Painter::Scope swung = painter.shift(timeline_.between(left_, painter.blend()).offset);
        draw_record(painter);
        draw_score_sign(painter, score_);
        draw_name_plank(painter, painter.context().strings("fruit.hud.stage", {{"stage", figures_.stage}}));
    }
    const Painter::Scope swung = painter.shift(timeline_.between(right_, painter.blend()).offset);
    draw_target(painter);
}

void ClassicSigns::draw_record(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const bool leading = figures_.total > 0 && figures_.total >= figures_.high_score;
    draw_record_sign(painter, {strings("fruit.hud.total"), strings.number(total_.shown())},
                     {strings("fruit.hud.high-score"), strings.number(high_score_.shown()), leading});
}

void ClassicSigns::draw_target(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    hang(painter, "fruit/sign/target", tube_sign);
    painter.label(strings("fruit.hud.target"), line_of(tube_sign, 10), sign_caption);
    painter.label(strings.number(figures_.target), line_of(tube_sign, 10), sign_amount);
    tube_.draw(painter);
    painter.label(missing() > 0 ? strings("fruit.hud.to-go", {{"points", missing()}})
                                : strings("fruit.hud.reached"),
                  line_of(tube_sign, 50), {.color = palette::wood5, .align = Align::centre});
}

} // namespace fourcade::fruit
