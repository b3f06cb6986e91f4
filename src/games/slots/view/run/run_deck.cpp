#include "games/slots/view/run/run_deck.hpp"

#include "games/slots/rules/run_commands.hpp"
#include "games/slots/view/run/line_marks.hpp"
#include "games/slots/view/run/run_board.hpp"
#include "games/slots/view/run/run_remarks.hpp"
#include "stage/painter.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {

namespace {

constexpr int reel_width = large_reels.window.w / reel_count;
constexpr int buttons_top = 303;
constexpr int buttons_height = 27;
constexpr Point stand_place{536, 258};
constexpr Rect spins_plate{543, 266, 90, 18};
constexpr Rect holds_plate{185, 307, 36, 19};
constexpr Rect nudges_plate{483, 307, 36, 19};
constexpr int blink_ms = 450;

void draw_stock_plate(Painter& painter, Rect plate, std::string_view sprite, int left) {
    painter.panel("slots/run/tag", plate, {.tint = palette::gold2});
    painter.sprite(sprite, Point{plate.x + 10, plate.centre().y});
    painter.label(
        painter.context().strings.number(left), {plate.x + 16, plate.y, plate.w - 19, plate.h},
        {.font = Font::bold, .color = left > 0 ? palette::stone5 : palette::night5, .align = Align::centre});
}

} // namespace

std::string hold_id(int reel) {
    return "hold/" + std::to_string(reel);
}

std::string nudge_id(int reel, int step) {
    return "nudge/" + std::to_string(reel) + (step > 0 ? "/up" : "/down");
}

ButtonState state_of(Touch touch) {
    if (touch.pressed) {
        return ButtonState::down;
    }
    return touch.aimed ? ButtonState::hovered : ButtonState::up;
}

Rect RunDeck::hold_button(int reel) {
    return {large_reels.window.x + reel * reel_width + 1, buttons_top, reel_width - 2, buttons_height};
}

Rect RunDeck::nudge_button(int reel, int step) {
    const Rect both = hold_button(reel);
    return {both.x + (step > 0 ? 1 : both.w / 2), both.y, both.w / 2 - 1, both.h};
}

RunDeck::RunDeck(Timeline& timeline, const Situation& shown, const ReelBank& reels)
    : timeline_(timeline), shown_(shown), reels_(reels) {
    for (ActorId& latch : latches_) {
        latch = timeline.add({.layer = Actor::unseen_layer});
    }
}

void RunDeck::follow() {
    for (int reel = 0; reel < reel_count; ++reel) {
        const bool held = shown_.held[reel];
        timeline_.run(latches_[reel], value_to(held ? 1 : 0, 120, held ? Ease::out_back : Ease::in_quad));
    }
}

void RunDeck::draw_latches(Painter& painter) const {
    for (int reel = 0; reel < reel_count; ++reel) {
        const auto closed = static_cast<float>(timeline_.between(latches_[reel], painter.blend()).value);
        painter.sprite("slots/run/latch", reels_.cell(reel, 0).centre(),
                       {.scale = {1, mix(1.14F, 1.0F, closed)}, .opacity = std::min(closed, 1.0F)});
    }
}

void RunDeck::draw_readouts(Painter& painter, std::int64_t age) const {
    const Strings& strings = painter.context().strings;
    draw_stock_plate(painter, holds_plate, "slots/stock/hold", stock_left(shown_, Stock::hold));
    draw_stock_plate(painter, nudges_plate, "slots/stock/nudge", stock_left(shown_, Stock::nudge));
    const bool last = is_last_spin(shown_);
    const Color alarm = painter.comfort().flash(age) / blink_ms % 2 == 0 ? palette::gold4 : palette::red3;
    painter.sprite("slots/run/stand", stand_place);
    painter.panel("slots/run/tag", spins_plate, {.tint = last ? alarm : palette::gold2});
    painter.label(
        last ? strings("slots.run.last-spin") : strings("slots.run.spins-left", {{"count", shown_.spins}}),
        spins_plate, {.font = Font::bold, .color = last ? alarm : palette::stone5, .align = Align::centre});
}

void RunDeck::draw_hold(Painter& painter, int reel, bool live, Touch touch) const {
    const bool held = shown_.held[reel];
    ButtonState state = live && is_legal(shown_, {Verb::hold, reel}) ? state_of(touch) : ButtonState::off;
    state = held ? ButtonState::down : state;
    const Strings& strings = painter.context().strings;
    const Rect button = hold_button(reel);
    draw_bet_button(painter, button, strings(held ? "slots.run.held" : "slots.run.hold"), state);
    if (painter.context().device == Device::keyboard) {
        draw_control(painter, hotkey(reel), {button.centre().x, button.bottom() + 1}, Align::centre);
    }
}

void RunDeck::draw_nudge(Painter& painter, int reel, int step, Touch touch) const {
    const bool off = shown_.nudges == 0;
    const ButtonState state = off && !touch.pressed ? ButtonState::off : state_of(touch);
    const Rect button = nudge_button(reel, step);
    draw_bet_button(painter, button, "", state);
    painter.sprite(step > 0 ? "slots/run/up" : "slots/run/down", cap_of(button, state).centre(),
                   {.opacity = off ? 0.35F : 1});
}

void RunDeck::draw_gains(Painter& painter, const Forecast& forecast) const {
    const Strings& strings = painter.context().strings;
    for (const int reel : forecast.gainful_holds()) {
        if (!shown_.held[reel]) {
            const Point above{hold_button(reel).centre().x, buttons_top - 2};
            draw_tags(painter, {Tag{strings("slots.run.more"), above, palette::green5}});
        }
    }
    const bool advised = !forecast.nudges.empty() && !is_slight(shown_, forecast);
    for (const Nudge* nudge : forecast.gainful()) {
        const Point above{nudge_button(nudge->reel, nudge->step).centre().x, buttons_top - 2};
        const Credits gain = nudge->payout.total() - forecast.standing.total();
        if (nudge == forecast.best()) {
            draw_tags(painter, {Tag{signed_number(gain, strings), above,
                                    advised ? palette::green5 : palette::stone3}});
        } else {
            draw_tags(painter,
                      {Tag{strings("slots.run.more"), above, advised ? palette::green2 : palette::stone1}});
        }
    }
}

void RunDeck::draw_preview(Painter& painter, const Nudge& nudge, Credits standing) const {
    const Strings& strings = painter.context().strings;
    const Credits change = nudge.payout.total() - standing;
    const std::string words = change == 0 ? strings("slots.run.same") : signed_number(change, strings);
    const Color color = change > 0 ? palette::green5 : (change < 0 ? palette::red4 : palette::stone4);
    const Rect window = large_reels.window;
    const Point edge{reels_.cell(nudge.reel, 0).centre().x,
                     nudge.step > 0 ? window.bottom() + 2 : window.y - 4};
    const Rect tag = Rect::around(edge, {painter.width(words, Font::bold) + 44, 25});
    painter.panel("slots/run/tag", tag, {.tint = color});
    painter.sprite(nudge.step > 0 ? "slots/run/up" : "slots/run/down", Point{tag.x + 9, edge.y});
    painter.sprite(words_for(shown_.tables->symbols[nudge.incoming], strings).sprite,
                   Point{tag.x + 25, edge.y});
    painter.label(words, {tag.x + 37, tag.y, tag.w - 39, tag.h}, {.font = Font::bold, .color = color});
}

} // namespace fourcade::slots
