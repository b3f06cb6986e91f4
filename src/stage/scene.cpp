#include "stage/scene.hpp"

#include "stage/button_look.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int pressed_ms = 110;

/// Typing a name must not steer, and must leave a way to finish however the keys are bound.
Control meaning_while_typing(const Input& input) {
    const std::string& key = input.text;
    if (key.size() == 1 || key == "Space" || (key.starts_with("Keypad ") && key != "Keypad Enter")) {
        return Control::none;
    }
    const Control usual = Bindings::defaults().control_for(Device::keyboard, key);
    return usual != Control::none ? usual : input.control;
}

bool steers(Control control) {
    return Input{.kind = Input::Kind::press, .control = control}.direction() != Point{};
}

const Widget* first_focus(const Widgets& widgets) {
    const auto claim = [](const Widget& widget) {
        return widget.focusable ? 1 + int{widget.enabled} + 2 * int{widget.preferred} : 0;
    };
    const auto best = std::max_element(widgets.begin(), widgets.end(),
                                       [&](const Widget& a, const Widget& b) { return claim(a) < claim(b); });
    return best != widgets.end() && best->focusable ? &*best : nullptr;
}

const Widget* next_in_order(const Widgets& widgets, const Widget& from) {
    const Widget* widget = &from;
    do {
        widget = widget == &widgets.back() ? &widgets.front() : widget + 1;
    } while (!widget->focusable && widget != &from);
    return widget;
}

bool awaits_second_tap(const Widget* tapped) {
    return tapped != nullptr && tapped->previewed && tapped->enabled;
}

} // namespace

Scene::Scene(Context& context, std::string name)
    : Vignette(context), name_(std::move(name)), camera_(timeline_.add({.layer = Actor::unseen_layer})) {}

void Scene::open(std::unique_ptr<Scene> scene, Transition transition) {
    changes_.push_back({Change::Removal::none, std::move(scene), transition});
}

void Scene::close(Transition transition) {
    changes_.push_back({Change::Removal::asker, nullptr, transition});
}

void Scene::replace_with(std::unique_ptr<Scene> scene, Transition transition) {
    changes_.push_back({Change::Removal::asker, std::move(scene), transition});
}

void Scene::uncover() {
    changes_.push_back({Change::Removal::those_above, nullptr, {Transition::Kind::dissolve}});
}

bool Scene::is_aimed_at(std::string_view id) const {
    if (!is_focused(id) || context_.device != Device::mouse) {
        return is_focused(id);
    }
    const Widget* const widget = find_widget(widgets_, id);
    return widget != nullptr && context_.pointer && widget->rect.contains(*context_.pointer);
}

bool Scene::is_pressed(std::string_view id) const {
    return id == pressed_id_ && clock() - pressed_at_ < pressed_ms;
}

void Scene::draw_widgets(Painter& painter) const {
    for (const Widget& widget : widgets_) {
        const bool hovered =
            context_.device == Device::mouse && context_.pointer && widget.rect.contains(*context_.pointer);
        const bool lit = widget.focusable ? is_focused(widget.id) : hovered;
        draw_widget(painter, widget, {lit && !covered_, is_pressed(widget.id) && !covered_, clock()});
    }
    for (const Widget& widget : widgets_) {
        if (!covered_ && widget.look != Look::custom && !widget.focusable &&
            widget.shortcut != Control::none && !steers(widget.shortcut)) {
            draw_shortcut(painter, widget);
        }
    }
}

void Scene::shake_screen(float reach, int ms) {
    // A wider shake, or one that kept starting afresh, would make every bright edge flicker.
    constexpr float widest = 2.4F;
    if (!timeline_.busy(camera_)) {
        timeline_.run(camera_, shake(Vec(1, 1) * std::min(reach, widest), ms));
    }
}

void Scene::paint(Painter& painter, bool still) const {
    painter.hold_still(still);
    const Painter::Scope shaken = painter.shift(still ? Vec{} : shown(painter, camera_).offset);
    draw(painter);
    if (const Widget* const tapped = find_widget(widgets_, tapped_id_);
        awaits_second_tap(tapped) && context_.touch && !covered_) {
        draw_tap_again(painter, tapped->rect);
    }
}

void Scene::refresh() {
    widgets_.clear();
    lay_out(widgets_);
    if (!tapped_id_.empty() && find_widget(widgets_, tapped_id_) == nullptr) {
        tapped_id_.clear();
    }
    const Widget* const focused = find_widget(widgets_, focused_id_);
    if (focused == nullptr || !focused->focusable) {
        const Widget* const heir = first_focus(widgets_);
        focused_id_ = heir != nullptr ? heir->id : "";
    }
}

void Scene::receive(const Input& input) {
    Input heard = input;
    if (const Widget* const tapped = find_widget(widgets_, tapped_id_); tapped != nullptr) {
        const bool by_finger = input.touch && input.at;
        if (by_finger && awaits_second_tap(tapped) &&
            tap_again_tag(context_, tapped->rect).contains(*input.at)) {
            heard.at = tapped->rect.centre();
            context_.pointer = heard.at;
        } else if (!by_finger || !tapped->rect.contains(*input.at)) {
            tapped_id_.clear();
        }
    }
    if (wants_text() && input.kind == Input::Kind::press && input.device == Device::keyboard) {
        heard.control = meaning_while_typing(input);
    }
    if (!intercept(heard)) {
        route(heard);
    }
}

void Scene::route(const Input& input) {
    switch (input.kind) {
    case Input::Kind::hover:
    case Input::Kind::click: point(input); break;
    case Input::Kind::press: steer(input); break;
    case Input::Kind::right_click:
        if (input.at) {
            on_back();
        }
        break;
    case Input::Kind::release:
    case Input::Kind::interruption: dragging_ = false; break;
    case Input::Kind::typed: break;
    }
}

void Scene::point(const Input& input) {
    if (!input.at) {
        return;
    }
    const Widget* const widget =
        dragging_ ? find_widget(widgets_, focused_id_) : widget_at(widgets_, *input.at);
    if (widget == nullptr) {
        return;
    }
    const bool clicked = input.kind == Input::Kind::click;
    // A pointer that sweeps over a board must not rattle.
    if (widget->focusable && (clicked || widget->look == Look::custom)) {
        focus(widget->id);
    } else if (widget->focusable) {
        move_focus(widget);
    }
    if (widget->look == Look::slider) {
        const Rect track = slider_track(*widget);
        dragging_ = dragging_ || (clicked && track.grown(widget->rect.h / 2).contains(*input.at));
        if (dragging_) {
            change(*widget, nearest(static_cast<float>((input.at->x - track.x) * widget->most) / track.w));
        }
    } else if (clicked && input.touch) {
        tap(*widget);
    } else if (clicked) {
        press(*widget);
    }
}

void Scene::tap(const Widget& widget) {
    const bool again = std::exchange(tapped_id_, widget.id) == widget.id;
    if (widget.previewed && !again) {
        play("ui/move");
        return;
    }
    if (widget.previewed) {
        tapped_id_.clear();
    }
    press(widget);
}

void Scene::steer(const Input& input) {
    if (input.control == Control::none) {
        return;
    }
    const auto shortcut = std::find_if(widgets_.begin(), widgets_.end(), [&](const Widget& widget) {
        return widget.shortcut == input.control;
    });
    const Widget* const focused = find_widget(widgets_, focused_id_);
    const Point direction = input.direction();
    if (shortcut != widgets_.end()) {
        press(*shortcut);
    } else if (input.is(Control::back)) {
        on_back();
    } else if (focused == nullptr) {
        return;
    } else if (input.is(Control::confirm)) {
        press(*focused);
    } else if (input.is(Control::cycle)) {
        move_focus(next_in_order(widgets_, *focused));
    } else if (direction.x != 0 && focused->on_change) {
        change(*focused, focused->value + direction.x);
    } else if (direction != Point{}) {
        move_focus(neighbour(widgets_, *focused, direction));
    }
}

void Scene::move_focus(const Widget* to) {
    if (to != nullptr && !is_focused(to->id)) {
        focus(to->id);
        play("ui/move");
    }
}

void Scene::press(const Widget& widget) {
    if (!widget.enabled) {
        play("ui/refuse");
        return;
    }
    if (!widget.on_press) {
        return;
    }
    pressed_id_ = widget.id;
    pressed_at_ = clock();
    if (widget.look != Look::custom) {
        play(widget.look == Look::toggle ? "ui/toggle"
                                         : (widget.shortcut == Control::back ? "ui/back" : "ui/press"));
    }
    widget.on_press();
}

void Scene::change(const Widget& widget, int value) {
    value = std::clamp(value, 0, widget.most);
    if (value != widget.value && widget.enabled && widget.on_change) {
        play("ui/tick", value - widget.most / 2);
        widget.on_change(value);
    }
}

} // namespace fourcade
