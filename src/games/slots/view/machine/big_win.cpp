#include "games/slots/view/machine/big_win.hpp"

#include "stage/painter.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr int open_ms = 240;
constexpr int close_ms = 160;
constexpr int linger_ms = 1100;
constexpr int glance_ms = 750;
/// Well under three flashes a second, which leaves room for the shake and the sign.
constexpr int beat_ms = 600;
constexpr float steady_flash = 0.25F;

constexpr Point searchlight_hub{352, 170};
constexpr int searchlights = 12;
constexpr int digit_width = 24;
constexpr int separator_width = 10;

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Centred on `at`. A language's separator is a comma, or else a gap.
void draw_amount(Painter& painter, std::string_view amount, Point at) {
    const auto width_of = [](char letter) { return is_digit(letter) ? digit_width : separator_width; };
    std::string letters;
    for (const char letter : amount) {
        if (is_digit(letter) || letters.empty() || is_digit(letters.back())) {
            letters += letter;
            at.x -= width_of(letter) / 2;
        }
    }
    for (const char letter : letters) {
        const Point middle{at.x + width_of(letter) / 2, at.y};
        if (is_digit(letter)) {
            painter.sprite(std::string("slots/big-win/digit-") + letter, middle);
        } else if (letter == ',') {
            painter.sprite("slots/big-win/comma", middle);
        }
        at.x += width_of(letter);
    }
}

} // namespace

BigWin::BigWin(Timeline& timeline)
    : timeline_(timeline), amount_(timeline, 0),
      show_(timeline.add({.layer = Actor::unseen_layer, .ambient = true})),
      beat_(timeline.add({.layer = Actor::unseen_layer, .ambient = true})) {}

void BigWin::start(const Spin& spin, int count_ms) {
    amount_.count_to(0, 0);
    amount_.count_to(spin.payout, count_ms);
    light_up(spin.cheer, count_ms + linger_ms);
}

void BigWin::light_up(Cheer cheer, int ms) {
    jackpot_ = cheer == Cheer::jackpot;
    cut_ = false;
    leave_after(ms);

    const Action jump =
        seq({offset_to({0, jackpot_ ? -5 : -3}, 90, Ease::out_quad), offset_to({}, 220, Ease::in_quad)});
    const Action flash = seq({value_to(1, 60), value_to(0, beat_ms - 60, Ease::out_quad)});
    timeline_.stop(beat_);
    timeline_.run(beat_, forever(par({jump, flash, rotate_by(jackpot_ ? 10 : 6, beat_ms)})));
}

void BigWin::cut_short() {
    if (timeline_.busy(show_) && !std::exchange(cut_, true)) {
        amount_.count_to(amount_.target(), 0);
        leave_after(glance_ms - open_ms);
    }
}

void BigWin::leave_after(int ms) {
    timeline_.stop(show_);
    timeline_.run(
        show_, seq({value_to(1, open_ms, Ease::out_back), wait(ms), value_to(0, close_ms, Ease::in_quad)}));
}

std::int64_t BigWin::amount_shown() const {
    return timeline_[show_].value > 0 ? amount_.shown() : 0;
}

float BigWin::presence(const Painter& painter) const {
    return static_cast<float>(timeline_.between(show_, painter.blend()).value);
}

Vec BigWin::jump(const Painter& painter) const {
    return painter.comfort().shakes() ? timeline_.between(beat_, painter.blend()).offset * presence(painter)
                                      : Vec{};
}

float BigWin::flash(const Painter& painter) const {
    const auto pulse = static_cast<float>(timeline_.between(beat_, painter.blend()).value);
    return std::min(presence(painter), 1.0F) * (painter.comfort().flashes ? pulse : steady_flash);
}

void BigWin::draw_searchlights(Painter& painter) const {
    const float opacity = std::min(presence(painter), 1.0F);
    const float turn = timeline_.between(beat_, painter.blend()).rotation;
    for (int beam = 0; opacity > 0 && beam < searchlights; ++beam) {
        painter.sprite("slots/big-win/beam", searchlight_hub,
                       {.rotation = turn + 360.0F * beam / searchlights,
                        .opacity = opacity,
                        .tint = beam % 2 == 0 ? palette::gold3 : palette::pink3,
                        .additive = true});
    }
}

void BigWin::draw_sign(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const Painter::Scope placed = painter.shift(sign_place);
    draw_winged_sign(painter, strings(jackpot_ ? "slots.banner.jackpot" : "slots.banner.big"),
                     presence(painter), timeline_[beat_].age,
                     [&] { draw_amount(painter, strings.number(amount_.shown()), {}); });
}

void draw_winged_sign(Painter& painter, std::string_view heading, float size, std::int64_t age,
                      const std::function<void()>& draw_face) {
    if (size <= 0) {
        return;
    }
    painter.sprite("slots/big-win/sign", {}, painter.growing(size, {.age = age}));
    // Text has one size, so it waits for the sign to have room.
    const Painter::Scope faded = painter.fade(std::clamp(4 * size - 3, 0.0F, 1.0F));
    painter.label(
        heading, Rect::around({0, -35}, {124, 20}),
        {.font = Font::display, .align = Align::centre, .outline = palette::red0, .lower = palette::gold4});
    draw_face();
}

} // namespace fourcade::slots
