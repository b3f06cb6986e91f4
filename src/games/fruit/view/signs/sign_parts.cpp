#include "games/fruit/view/signs/sign_parts.hpp"

#include "stage/passage.hpp"

namespace fourcade::fruit {

void hang(Painter& painter, std::string_view sprite, Rect face) {
    painter.sprite(sprite, {face.centre().x, face.y});
}

Rect line_of(Rect face, int top, Font font) {
    constexpr int margin = 11;
    return {face.x + margin, face.y + top, face.w - 2 * margin, line_height(font)};
}

Action tug(int pixels) {
    return seq({offset_to({0, -pixels}, 70, Ease::out_quad), offset_to({}, 380, Ease::out_bounce)});
}

void draw_name_plank(Painter& painter, const std::string& words) {
    hang(painter, "fruit/sign/stage", name_plank);
    draw_large_label(painter, words, name_plank.grown(-4).moved({0, -1}),
                     {.align = Align::centre, .outline = palette::red0, .lower = palette::wood5});
}

void draw_tag(Painter& painter, const std::string& words, Point centre) {
    const Rect area = Rect::around(centre, {painter.width(words, Font::bold) + 7, 13});
    painter.panel("fruit/badge", area);
    painter.label(words, area, {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
}

Tube::Tube(Timeline& timeline) : timeline_(timeline), juice_(timeline.add({})), promise_(timeline.add({})) {}

void Tube::pour(double level) {
    timeline_.run(juice_, value_to(level, pour_ms, Ease::out_quad));
}

void Tube::promise(double level) {
    timeline_.run(promise_, value_to(level, 160, Ease::out_quad));
}

void Tube::empty() {
    timeline_[juice_].value = 0;
    timeline_[promise_].value = 0;
}

void Tube::draw(Painter& painter) const {
    const auto fill = [&](const char* sprite, ActorId level) {
        const Actor liquid = timeline_.between(level, painter.blend());
        const int length = nearest(static_cast<float>(liquid.value) * place.w);
        const Painter::Scope filled = painter.clip({place.x, place.y, length, place.h});
        painter.sprite(sprite, place.origin(), {.age = liquid.age});
    };
    painter.sprite("fruit/tube/empty", place.origin());
    fill("fruit/tube/promise", promise_);
    fill("fruit/tube/juice", juice_);
    painter.sprite("fruit/tube/glass", place.origin());
}

} // namespace fourcade::fruit
