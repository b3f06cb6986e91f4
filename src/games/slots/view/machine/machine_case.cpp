#include "games/slots/view/machine/machine_case.hpp"

#include "stage/passage.hpp"
#include "stage/widget_look.hpp"

#include <cmath>

namespace fourcade::slots {

namespace {

constexpr Point lever_axle{544, 205};
constexpr int lever_pull_ms = 420;
constexpr float brightest_flash = 0.7F;
constexpr int calm_round_ms = 900;
constexpr int excited_round_ms = flash_gap_ms;

/// `sprite` is the start of its sprites' names.
void draw_large_button(Painter& painter, Rect area, std::string_view label, ButtonState state,
                       const std::string& sprite, Color outline) {
    constexpr std::array endings{"", "-hover", "-down"};
    const bool off = state == ButtonState::off;
    painter.panel(off ? "slots/button/bet-off" : sprite + endings[static_cast<int>(state)], area);
    draw_large_label(
        painter, label, cap_of(area, state).moved({0, 1}),
        {.color = off ? palette::stone2 : palette::stone5, .align = Align::centre, .outline = outline});
}

} // namespace

MachineCase::MachineCase(Timeline& timeline)
    : timeline_(timeline),
      lever_(timeline.add(
          {.sprite = "slots/lever", .position = lever_axle, .layer = Actor::unseen_layer, .ambient = true})),
      bulbs_(timeline.add({.layer = Actor::unseen_layer, .ambient = true})),
      pointers_(timeline.add({.layer = Actor::unseen_layer})) {
    excite(false);
}

void MachineCase::pull_lever() {
    // It rests between pulls, since its red knob passes twice in each.
    if (!timeline_.busy(lever_)) {
        timeline_.run(lever_, seq({frames("slots/lever-pull", lever_pull_ms), show("slots/lever"),
                                   wait(flash_gap_ms)}));
    }
}

void MachineCase::excite(bool excited) {
    timeline_.stop(bulbs_);
    timeline_.run(bulbs_, forever(value_by(1, excited ? excited_round_ms : calm_round_ms)));
}

void MachineCase::jolt() {
    timeline_.run(pointers_, seq({offset_to({2, 0}, 40), offset_to({}, 140, Ease::out_quad)}));
}

void MachineCase::draw(Painter& painter, const ReelBank& reels, const std::vector<Win>& wins,
                       std::int64_t age, float flash) const {
    draw_bare(painter, reels, age, flash);
    draw_pay_line(painter, reels, wins);
}

void MachineCase::draw_bare(Painter& painter, const ReelBank& reels, std::int64_t age, float flash) const {
    painter.fill(large_reels.window.grown(1), palette::night0);
    reels.draw(painter, age);
    painter.sprite("slots/machine", {});
    painter.sprite("slots/machine", {}, {.opacity = flash * brightest_flash, .additive = true});
    painter.actor(timeline_[lever_]);
    painter.sprite("slots/bulbs", {}, {.phase = static_cast<float>(std::fmod(timeline_[bulbs_].value, 1))});
}

void MachineCase::draw_pay_line(Painter& painter, const ReelBank& reels, const std::vector<Win>& wins) const {
    const Rect window = large_reels.window;
    const float glow = reels.glow(painter);
    painter.sprite("slots/pay-line", window.centre());
    for (const Win& win : wins) {
        const Rect first = reels.cell(win.first_reel, 0);
        const Rect run{first.x, first.y, first.w * win.length, first.h};
        painter.panel("slots/win-frame", run.grown(nearest(mix(14.0F, 4.0F, glow))), {.opacity = glow});
    }
    const Vec knock = timeline_[pointers_].offset;
    for (const bool right : {false, true}) {
        const Vec tip = right ? Vec(window.right() - 3, window.centre().y) + knock
                              : Vec(window.x + 3, window.centre().y) - knock;
        painter.sprite("slots/pointer", tip, {.flipped = right});
        painter.sprite("slots/pointer-lit", tip, {.opacity = glow, .flipped = right});
    }
}

void draw_bet_button(Painter& painter, Rect area, std::string_view label, ButtonState state) {
    constexpr std::array sprites{"slots/button/bet", "slots/button/bet-hover", "slots/button/bet-chosen",
                                 "slots/button/bet-off"};
    constexpr std::array inks{palette::stone5, palette::blue0, palette::red1, palette::stone2};
    painter.panel(sprites[static_cast<int>(state)], area);
    painter.label(label, cap_of(area, state),
                  {.font = Font::bold,
                   .color = inks[static_cast<int>(state)],
                   .align = Align::centre,
                   .shadow = state == ButtonState::up ? palette::blue1 : palette::clear});
}

void draw_spin_button(Painter& painter, Rect area, std::string_view label, ButtonState state) {
    draw_large_button(painter, area, label, state, "slots/button/spin", palette::green0);
}

void draw_collect_button(Painter& painter, Rect area, std::string_view label, ButtonState state) {
    draw_large_button(painter, area, label, state, "slots/button/collect", palette::gold0);
}

Rect side_button(int index) {
    return {580, 67 + index * 27, 54, 27};
}

void draw_side_plate(Painter& painter, int buttons) {
    const Rect first = side_button(0);
    painter.panel("slots/readout", {first.x - 3, first.y - 4, first.w + 6, buttons * first.h + 8});
}

void draw_side_shortcut(Painter& painter, Rect button, Control shortcut) {
    if (painter.context().device != Device::mouse) {
        draw_control(painter, shortcut, {button.x + 2, button.centre().y}, Align::right);
    }
}

Rect cap_of(Rect area, ButtonState state) {
    return {area.x + 4, area.y + (state == ButtonState::down ? 4 : 1), area.w - 8, area.h - 9};
}

} // namespace fourcade::slots
