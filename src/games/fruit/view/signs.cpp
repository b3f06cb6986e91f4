#include "games/fruit/view/signs.hpp"

#include "core/json.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

// Each sign's face. Its sprite hangs by the middle of the top edge.
constexpr Rect stage_sign{19, 45, 118, 26};
constexpr Rect score_sign{14, 79, 128, 48};
constexpr Rect record_sign{14, 135, 128, 42};
constexpr Rect target_sign{496, 45, 132, 72};
constexpr Rect tube{510, 72, 104, 16};
constexpr int margin = 11;

constexpr TextStyle caption{.font = Font::bold, .color = palette::green5};
constexpr TextStyle amount{.font = Font::bold, .align = Align::right};

void hang(Painter& painter, const char* sprite, Rect sign) {
    painter.sprite(sprite, {sign.centre().x, sign.y});
}

Rect line_of(Rect sign, int top, Font font = Font::bold) {
    return {sign.x + margin, sign.y + top, sign.w - 2 * margin, line_height(font)};
}

double share_of(Points points, Points target) {
    return std::min(1.0, static_cast<double>(points) / static_cast<double>(target));
}

Action tug(int pixels) {
    return seq({offset_to({0, -pixels}, 70, Ease::out_quad), offset_to({}, 380, Ease::out_bounce)});
}

} // namespace

Signs::Signs(Timeline& timeline, const Figures& figures)
    : timeline_(timeline), figures_(figures), score_(timeline, figures.score),
      total_(timeline, figures.total), high_score_(timeline, figures.high_score),
      left_(timeline.add({}, tug(8))), right_(timeline.add({}, tug(8))), juice_(timeline.add({})),
      promise_(timeline.add({})) {
    pour();
}

void Signs::show(const Figures& figures) {
    if (figures == figures_) {
        return;
    }
    if (figures.stage != figures_.stage) {
        score_.count_to(0, 0);
        timeline_[juice_].value = 0;
        timeline_[promise_].value = 0;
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

void Signs::promise(Points points) {
    promised_ = points;
    timeline_.run(promise_,
                  value_to(share_of(figures_.score + points, figures_.target), 160, Ease::out_quad));
}

Points Signs::missing() const {
    return std::max<Points>(figures_.target - score_.shown(), 0);
}

Json Signs::describe() const {
    return Json::object({{"stage", figures_.stage},
                         {"score", score_.shown()},
                         {"to_go", missing()},
                         {"tube_percent", nearest(100 * static_cast<float>(timeline_[juice_].value))}});
}

void Signs::pour() {
    timeline_.run(juice_, value_to(share_of(figures_.score, figures_.target), count_ms, Ease::out_quad));
    promise(promised_);
}

void Signs::draw(Painter& painter) const {
    {
        const Painter::Scope swung = painter.shift(timeline_.between(left_, painter.blend()).offset);
        draw_record(painter);
        draw_score(painter);
        draw_stage(painter);
    }
    const Painter::Scope swung = painter.shift(timeline_.between(right_, painter.blend()).offset);
    draw_target(painter);
}

void Signs::draw_stage(Painter& painter) const {
    hang(painter, "fruit/sign/stage", stage_sign);
    const std::string words = painter.context().strings("fruit.hud.stage", {{"stage", figures_.stage}});
    const Rect face = stage_sign.grown(-4);
    const Font font = painter.width(words, Font::display) <= face.w ? Font::display : Font::bold;
    painter.label(words, face.moved({0, -1}),
                  {.font = font, .align = Align::centre, .outline = palette::red0, .lower = palette::wood5});
}

void Signs::draw_score(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    hang(painter, "fruit/sign/score", score_sign);
    painter.label(strings("fruit.hud.score"), line_of(score_sign, 8),
                  {.font = Font::bold, .color = palette::green5, .align = Align::centre});
    painter.label(strings.number(score_.shown()), line_of(score_sign, 19, Font::display).moved(score_.hop()),
                  {.font = Font::display,
                   .color = palette::gold4,
                   .align = Align::centre,
                   .outline = palette::night0,
                   .lower = palette::gold3});
}

void Signs::draw_record(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    hang(painter, "fruit/sign/record", record_sign);
    const bool leading = figures_.total > 0 && figures_.total >= figures_.high_score;
    const Rect total = line_of(record_sign, 9);
    painter.label(strings("fruit.hud.total"), total, {.color = palette::green5});
    painter.label(strings.number(total_.shown()), total, amount);
    const Rect best = line_of(record_sign, 22);
    painter.label(strings("fruit.hud.high-score"), best, {.color = palette::green5});
    painter.label(
        strings.number(high_score_.shown()), best,
        {.font = Font::bold, .color = leading ? palette::gold3 : palette::stone5, .align = Align::right});
}

void Signs::draw_target(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    hang(painter, "fruit/sign/target", target_sign);
    painter.label(strings("fruit.hud.target"), line_of(target_sign, 10), caption);
    painter.label(strings.number(figures_.target), line_of(target_sign, 10), amount);
    draw_tube(painter);
    painter.label(missing() > 0 ? strings("fruit.hud.to-go", {{"points", missing()}})
                                : strings("fruit.hud.reached"),
                  line_of(target_sign, 50), {.color = palette::wood5, .align = Align::centre});
}

void Signs::draw_tube(Painter& painter) const {
    const auto fill = [&](const char* sprite, ActorId level) {
        const Actor liquid = timeline_.between(level, painter.blend());
        const int length = nearest(static_cast<float>(liquid.value) * tube.w);
        const Painter::Scope filled = painter.clip({tube.x, tube.y, length, tube.h});
        painter.sprite(sprite, tube.origin(), {.age = liquid.age});
    };
    painter.sprite("fruit/tube/empty", tube.origin());
    fill("fruit/tube/promise", promise_);
    fill("fruit/tube/juice", juice_);
    painter.sprite("fruit/tube/glass", tube.origin());
}

} // namespace fourcade::fruit
