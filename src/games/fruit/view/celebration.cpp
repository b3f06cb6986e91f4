#include "games/fruit/view/celebration.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs.hpp"
#include "stage/painter.hpp"

namespace fourcade::fruit {
namespace {

constexpr Point on_show = stall_window.centre() - Point{0, 14};
constexpr Point aloft{on_show.x, -70};
constexpr int text_width = 224;
/// The tube is seen to be full before the banner comes.
constexpr int full_tube_ms = 60;
constexpr float shade = 0.62F;

} // namespace

Celebration::Celebration(Timeline& timeline)
    : timeline_(timeline), banner_(timeline.add({.position = aloft})) {}

void Celebration::begin(const StageCleared& cleared, Points next_target) {
    cleared_ = cleared;
    next_target_ = next_target;
    under_way_ = true;
    timeline_.run(banner_, seq({wait(banner_delay_ms - Signs::count_ms - full_tube_ms),
                                cue(Moment::points_arrived), wait(Signs::count_ms + full_tube_ms),
                                par({move_to(on_show, 300, Ease::out_back), value_to(shade, 200)}),
                                cue(Moment::banner_shown), wait(1250), cue(Moment::stage_begins)}));
}

void Celebration::end() {
    under_way_ = false;
    timeline_.stop(banner_);
    timeline_.run(banner_, par({move_to(aloft, 180, Ease::in_quad), value_to(0, 180)}));
}

bool Celebration::banner_in_sight() const {
    return timeline_[banner_].position != aloft;
}

void Celebration::draw(Painter& painter) const {
    if (!banner_in_sight()) {
        return;
    }
    const Actor banner = timeline_.between(banner_, painter.blend());
    const Strings& strings = painter.context().strings;
    painter.fill(stall_window, palette::night0.faded(static_cast<float>(banner.value)));
    const Painter::Scope moved = painter.shift(banner.position);
    painter.sprite("fruit/banner", {}, {.age = banner.age});
    painter.label(strings("fruit.banner.heading", {{"stage", cleared_.stage}}),
                  Rect::around({0, -7}, {text_width, 20}),
                  {.font = Font::display,
                   .color = palette::gold4,
                   .align = Align::centre,
                   .outline = palette::red0,
                   .lower = palette::gold3});
    painter.label(strings("fruit.banner.next", {{"points", next_target_}}),
                  Rect::around({0, 13}, {text_width, 12}),
                  {.font = Font::bold, .align = Align::centre, .shadow = palette::red0});
}

} // namespace fourcade::fruit
