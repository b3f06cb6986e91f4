#include "games/fruit/view/stall/keeper.hpp"

#include "stage/painter.hpp"

namespace fourcade::fruit {
namespace {

constexpr Point waist{561, 304};
constexpr Point bubble_tail{528, 202};
constexpr int bubble_left = 486;
constexpr int bubble_width = 120;
constexpr int bubble_padding = 6;
constexpr int duck_depth = 110;

Action mood_of(std::string_view mood) {
    return show(std::string("fruit/bear/").append(mood));
}

Action bubble_sinks() {
    return par({fade_to(0, 140), offset_to({0, 6}, 140, Ease::in_quad)});
}

} // namespace

Keeper::Keeper(Timeline& timeline)
    : timeline_(timeline),
      bear_(timeline.add({.sprite = "fruit/bear/idle", .position = waist, .ambient = true})),
      knees_(timeline.add({})), bubble_(timeline.add({.opacity = 0, .ambient = true})) {}

void Keeper::stay(std::string_view mood) {
    timeline_.stop(bear_);
    timeline_.run(bear_, mood_of(mood));
}

void Keeper::react(std::string_view mood, int ms) {
    stay(mood);
    timeline_.run(bear_, seq({wait(ms), mood_of("idle")}));
}

void Keeper::say(LiveText words, int ms) {
    words_ = std::move(words);
    timeline_.stop(bubble_);
    timeline_.run(bubble_, seq({offset_to({0, 8}), par({fade_to(1, 60), offset_to({}, 200, Ease::out_back)}),
                                wait(ms), bubble_sinks()}));
}

void Keeper::hush() {
    timeline_.stop(bubble_);
    timeline_.run(bubble_, bubble_sinks());
}

void Keeper::duck(bool down) {
    timeline_.run(knees_, offset_to({0, down ? duck_depth : 0}, 240, Ease::out_cubic));
}

void Keeper::draw(Painter& painter) const {
    if (timeline_[bubble_].opacity > 0) {
        draw_bubble(painter);
    }
    {
        const Painter::Scope above_crates = painter.clip({0, 0, screen.w, waist.y + 8});
        const Painter::Scope ducked = painter.shift(timeline_.between(knees_, painter.blend()).offset);
        painter.actor(timeline_[bear_]);
    }
    painter.sprite("fruit/crate/pear", waist + Point{-35, 28});
    painter.sprite("fruit/crate/blueberry", waist + Point{35, 28});
}

void Keeper::draw_bubble(Painter& painter) const {
    const Actor bubble = timeline_.between(bubble_, painter.blend());
    const Painter::Scope faded = painter.fade(bubble.opacity);
    const Painter::Scope moved = painter.shift(bubble.offset);
    const std::string words = words_();
    const int height =
        paragraph_height(painter.context().metrics, words, Font::regular, bubble_width - 2 * bubble_padding) +
        2 * bubble_padding;
    const Rect box{bubble_left, bubble_tail.y - height, bubble_width, height};
    painter.panel("fruit/bubble", box);
    painter.sprite("fruit/bubble-tail", bubble_tail - Point{0, 1});
    painter.paragraph(words, box.grown(-bubble_padding), {.color = palette::wood0, .align = Align::centre});
}

} // namespace fourcade::fruit
