#include "games/fruit/view/signs/banner.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {
namespace {

constexpr Point on_show = stall_window.centre() - Point{0, 14};
constexpr Point aloft{on_show.x, -70};
constexpr int text_width = 224;
constexpr float shade = 0.62F;

Action ascent() {
    return par({move_to(aloft, 180, Ease::in_quad), value_to(0, 180)});
}

} // namespace

Banner::Banner(Timeline& timeline) : timeline_(timeline), board_(timeline.add({.position = aloft})) {}

void Banner::lower(Notice notice, int delay_ms) {
    notice_ = std::move(notice);
    timeline_.run(board_, seq({wait(delay_ms),
                               par({move_to(on_show, descent_ms, Ease::out_back), value_to(shade, 200)})}));
}

void Banner::show_for(Notice notice, int ms) {
    lower(std::move(notice));
    timeline_.run(board_, seq({wait(ms), ascent()}));
}

void Banner::raise() {
    timeline_.stop(board_);
    timeline_.run(board_, ascent());
}

bool Banner::in_sight() const {
    return timeline_[board_].position != aloft;
}

void Banner::draw(Painter& painter) const {
    if (!in_sight()) {
        return;
    }
    const Actor board = timeline_.between(board_, painter.blend());
    const Color ink = notice_.festive ? palette::red0 : palette::night0;
    painter.fill(stall_window, palette::night0.faded(static_cast<float>(board.value)));
    const Painter::Scope moved = painter.shift(board.position);
    painter.sprite(notice_.festive ? "fruit/banner" : "fruit/sign/notice", {}, {.age = board.age});
    painter.label(notice_.heading(), Rect::around({0, -7}, {text_width, 20}), golden(Align::centre, ink));
    painter.label(notice_.line(), Rect::around({0, 13}, {text_width, 12}),
                  {.font = Font::bold, .align = Align::centre, .shadow = ink});
}

} // namespace fourcade::fruit
