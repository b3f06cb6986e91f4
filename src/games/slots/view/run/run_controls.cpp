#include "games/slots/view/run/run_controls.hpp"

#include "games/slots/view/run/run_machine.hpp"
#include "games/slots/view/run/run_remarks.hpp"

namespace fourcade::slots {

namespace {

constexpr std::array nudge_steps{1, -1};

struct SideButton {
    std::string_view id;
    Control shortcut;
    std::function<void()> Presses::*press;
};

constexpr std::array side_buttons{SideButton{"strips", Control::previous, &Presses::strips},
                                  SideButton{"odds", Control::next, &Presses::odds},
                                  SideButton{"quick", Control::extra, &Presses::quick}};

/// Of the big button, as the end of string keys.
std::string verb_of(Turn turn) {
    constexpr std::array verbs{"spin", "collect", "hurry", "hurry"};
    return verbs[static_cast<int>(turn)];
}

/// From the left.
std::vector<std::string> deck_ids(Turn turn) {
    std::vector<std::string> ids;
    for (int reel = 0; reel < reel_count; ++reel) {
        if (turn == Turn::holding) {
            ids.push_back(hold_id(reel));
        } else if (turn == Turn::nudging) {
            ids.insert(ids.end(), {nudge_id(reel, 1), nudge_id(reel, -1)});
        }
    }
    ids.push_back(big_button_id(turn));
    return ids;
}

} // namespace

std::string big_button_id(Turn turn) {
    return turn == Turn::nudging ? "collect" : "spin";
}

void lay_out_controls(Widgets& widgets, const Situation& shown, Turn turn, const Strings& strings,
                      const Presses& presses) {
    const auto add = [&](std::string id, Rect rect, std::function<void()> on_press) -> Widget& {
        return widgets.emplace_back(
            Widget{.id = std::move(id), .rect = rect, .look = Look::custom, .on_press = std::move(on_press)});
    };
    for (int reel = 0; reel < reel_count; ++reel) {
        if (turn == Turn::holding) {
            add(hold_id(reel), RunDeck::hold_button(reel), [hold = presses.hold, reel] { hold(reel); });
        } else if (turn == Turn::nudging) {
            for (const int step : nudge_steps) {
                add(nudge_id(reel, step), RunDeck::nudge_button(reel, step),
                    [nudge = presses.nudge, reel, step] { nudge(reel, step); })
                    .previewed = true;
            }
        }
    }
    Widget& big = add(big_button_id(turn), RunDeck::big_button, presses.big);
    big.text = strings("slots.button." + verb_of(turn));
    big.preferred = true;
    big.shortcut = Control::action;
    if (turn != Turn::nudging) {
        add("lever", MachineCase::lever_area, presses.big).focusable = false;
    }
    for (const Note& note : notes_on(shown)) {
        add(note.id, note.rect, presses.note);
    }
    for (int index = 0; index < std::ssize(side_buttons); ++index) {
        const std::string id(side_buttons[index].id);
        Widget& button = add(id, side_button(index), presses.*side_buttons[index].press);
        button.text = strings("slots.button." + id);
        button.focusable = false;
        button.shortcut = side_buttons[index].shortcut;
    }
}

Aim aim_at(const Widget& widget, const Situation& shown, const Forecast& forecast) {
    Aim aim{.id = widget.id, .rect = widget.rect, .focusable = widget.focusable};
    for (int reel = 0; reel < reel_count; ++reel) {
        if (widget.id == hold_id(reel)) {
            aim.hold = reel;
        }
    }
    for (const Nudge& nudge : forecast.nudges) {
        if (widget.id == nudge_id(nudge.reel, nudge.step)) {
            aim.nudge = &nudge;
        }
    }
    for (const Note& note : notes_on(shown)) {
        if (widget.id == note.id) {
            aim.note = note;
        }
    }
    return aim;
}

std::vector<std::string> gainful_ids(const Forecast& forecast) {
    std::vector<std::string> ids;
    for (const int reel : forecast.gainful_holds()) {
        ids.push_back(hold_id(reel));
    }
    for (const Nudge* nudge : forecast.gainful()) {
        ids.push_back(nudge_id(nudge->reel, nudge->step));
    }
    return ids;
}

std::optional<int> reel_keyed_by(const Input& input) {
    for (int reel = 0; input.device == Device::keyboard && reel < reel_count; ++reel) {
        if (input.is(hotkey(reel))) {
            return reel;
        }
    }
    return std::nullopt;
}

std::string along_the_deck(const std::string& id, int step, Turn turn) {
    const std::vector<std::string> ids = deck_ids(turn);
    const auto here = std::ranges::find(ids, id);
    return step == 0 || here == ids.end() ? "" : ids[wrap(here - ids.begin() + step, std::ssize(ids))];
}

Status remark_for(const Situation& shown, Turn turn, const Aim& aim, const Forecast& forecast, Device device,
                  const Strings& strings) {
    if (turn == Turn::turning) {
        return {.text = strings("slots.run.status.spinning")};
    }
    if (aim.symbol) {
        return remark_on_symbol(shown, *aim.symbol, strings);
    }
    if (aim.hold) {
        return remark_on_hold(shown, *aim.hold, forecast, strings);
    }
    if (aim.nudge != nullptr) {
        return remark_on_nudge(shown, *aim.nudge, forecast.standing.total(), strings);
    }
    if (turn == Turn::holding) {
        return shown.held_reels() > 0 ? remark_on_held(shown, forecast, strings)
                                      : remark_on_need(shown, forecast, device == Device::mouse, strings);
    }
    return shown.nudges > 0 ? remark_on_landing(shown, forecast, strings)
                            : Status{.text = refusal_text(Refusal::no_nudges, strings)};
}

std::vector<Prompt> prompts_for(const Situation& shown, Turn turn, const Aim& aim, const Strings& strings) {
    const std::string big = strings("slots.prompt." + verb_of(turn));
    if (aim.hold) {
        return {
            {Control::confirm, strings(shown.held[*aim.hold] ? "slots.prompt.release" : "slots.prompt.hold")},
            {Control::action, big}};
    }
    if (aim.id.starts_with("nudge/")) {
        return {{Control::confirm, strings("slots.prompt.nudge")}, {Control::action, big}};
    }
    if (aim.note) {
        return {{Control::action, big}};
    }
    if (turn == Turn::holding || turn == Turn::nudging) {
        return {{Control::left, strings(turn == Turn::holding ? "slots.prompt.hold" : "slots.prompt.nudge")},
                {Control::confirm, big}};
    }
    return {{Control::confirm, big}};
}

void draw_controls(Painter& painter, const RunMachine& machine, Turn turn, const Aim& aim,
                   const std::function<bool(std::string_view)>& is_pressed, std::int64_t age) {
    const auto touch = [&](const std::string& id) { return Touch{aim.id == id, is_pressed(id)}; };
    machine.deck.draw_readouts(painter, age);
    draw_side_plate(painter, side_buttons.size());
    for (int index = 0; index < std::ssize(side_buttons); ++index) {
        const std::string id(side_buttons[index].id);
        const bool latched = id == "quick" && machine.is_quick();
        draw_bet_button(painter, side_button(index), painter.context().strings("slots.button." + id),
                        latched ? ButtonState::down : state_of(touch(id)));
        draw_side_shortcut(painter, side_button(index), side_buttons[index].shortcut);
    }
    for (int reel = 0; reel < reel_count; ++reel) {
        if (turn == Turn::nudging) {
            for (const int step : nudge_steps) {
                machine.deck.draw_nudge(painter, reel, step, touch(nudge_id(reel, step)));
            }
        } else {
            machine.deck.draw_hold(painter, reel, turn == Turn::holding, touch(hold_id(reel)));
        }
    }
    const ButtonState state = state_of(
        {aim.id == big_button_id(turn), is_pressed("spin") || is_pressed("collect") || is_pressed("lever")});
    const auto draw_button = turn == Turn::nudging ? draw_collect_button : draw_spin_button;
    draw_button(painter, RunDeck::big_button, painter.context().strings("slots.button." + verb_of(turn)),
                state);
    if (aim.focusable) {
        painter.panel("ui/focus", aim.rect.grown(aim.id == big_button_id(turn) ? 2 : 3), {.age = age});
    }
}

void draw_explanation(Painter& painter, const RunMachine& machine, const Aim& aim, Credits standing) {
    if (aim.nudge != nullptr) {
        machine.deck.draw_preview(painter, *aim.nudge, standing);
    } else if (aim.note) {
        if (aim.note->kind == Note::Kind::line) {
            machine.lines.draw_line(painter, aim.note->index);
        }
        draw_tooltip(painter, card_for(*aim.note, machine.shown, painter.context().strings), aim.rect);
    }
}

} // namespace fourcade::slots
