#include "games/slots/view/classic/classic_buttons.hpp"

#include "games/slots/view/machine/machine_case.hpp"

namespace fourcade::slots {

namespace {

constexpr Rect bet_row{184, 303, 216, 27};
constexpr Rect spin_button{408, 303, 112, 27};
constexpr int side_buttons = 4;

/// Only Spin takes the focus, so that the arrows are free to change the bet.
Widget unfocused(std::string id, Rect place, std::string text, std::function<void()> action) {
    return {.id = std::move(id),
            .rect = place,
            .text = std::move(text),
            .look = Look::custom,
            .focusable = false,
            .on_press = std::move(action)};
}

ButtonState state_of(const Context& context, const ClassicButtons& buttons, Rect place, bool down,
                     bool usable) {
    if (down || !usable) {
        return down ? ButtonState::down : ButtonState::off;
    }
    const bool hovered = !buttons.covered && context.device == Device::mouse && context.pointer &&
                         place.contains(*context.pointer);
    return hovered ? ButtonState::hovered : ButtonState::up;
}

} // namespace

std::string ClassicButtons::spin_word() const {
    if (auto_left) {
        return "stop";
    }
    return resting ? "spin" : "hurry";
}

Widgets lay_out_buttons(const ClassicButtons& buttons, const ClassicActions& actions,
                        const Strings& strings) {
    Widgets widgets;
    const int width = bet_row.w / static_cast<int>(buttons.bets.size());
    Rect place{bet_row.x, bet_row.y, width - 1, bet_row.h};
    for (const int bet : buttons.bets) {
        widgets.push_back(unfocused("bet/" + std::to_string(bet), place, strings.number(bet),
                                    [choose = actions.choose_bet, bet] { choose(bet); }));
        widgets.back().value = bet;
        place.x += width;
    }
    widgets.push_back(unfocused("lever", MachineCase::lever_area, {}, actions.pull));
    widgets.push_back({.id = "spin",
                       .rect = spin_button,
                       .text = strings("slots.button." + buttons.spin_word()),
                       .look = Look::custom,
                       .on_press = actions.pull});

    place = side_button(0);
    const auto add = [&](const std::string& id, Control shortcut, const std::function<void()>& action) {
        widgets.push_back(unfocused(id, place, strings("slots.button." + id), action));
        widgets.back().shortcut = shortcut;
        place.y += place.h;
    };
    add("statistics", Control::previous, actions.show_statistics);
    add("odds", Control::next, actions.show_odds);
    add("quick", Control::extra, actions.toggle_quick_spin);
    add("auto", Control::action, actions.offer_auto_spin);
    if (buttons.auto_left) {
        widgets.back().text = strings("slots.button.auto-left", {{"left", *buttons.auto_left}});
    }
    return widgets;
}

void draw_deck_buttons(Painter& painter, const ClassicButtons& buttons, const Widgets& widgets,
                       std::int64_t age) {
    const Context& context = painter.context();
    const bool can_spin = !buttons.resting || buttons.credits > 0;
    for (const Widget& button : widgets) {
        if (button.id == "spin") {
            draw_spin_button(
                painter, button.rect, button.text,
                state_of(context, buttons, button.rect, can_spin && buttons.spin_pressed, can_spin));
        } else if (bet_row.contains(button.rect.origin())) {
            draw_bet_button(painter, button.rect, button.text,
                            state_of(context, buttons, button.rect, button.value == buttons.chosen_bet,
                                     button.value <= buttons.credits));
        }
    }
    if ((buttons.resting || buttons.auto_left) && can_spin && !buttons.covered) {
        painter.panel("ui/focus", spin_button.grown(4), {.age = age});
    }
}

void draw_side_buttons(Painter& painter, const ClassicButtons& buttons, const Widgets& widgets) {
    const Context& context = painter.context();
    draw_side_plate(painter, side_buttons);
    for (const Widget& button : widgets) {
        if (button.look == Look::custom && button.shortcut != Control::none) {
            const bool on =
                (button.id == "quick" && buttons.quick) || (button.id == "auto" && buttons.auto_left);
            draw_bet_button(painter, button.rect, button.text,
                            state_of(context, buttons, button.rect, on, true));
            if (!buttons.auto_left) {
                draw_side_shortcut(painter, button.rect, button.shortcut);
            }
        }
    }
}

} // namespace fourcade::slots
