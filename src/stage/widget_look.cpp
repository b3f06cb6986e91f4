#include "stage/widget_look.hpp"

#include "stage/button_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int icon_width = 12;

int width_of(const Painter& painter, Control control) {
    return picture_of_control(painter.context(), painter.context().device, control).width;
}

std::string face_of(const Widget& widget, WidgetMood mood) {
    if (!widget.enabled) {
        return "ui/button-off";
    }
    const std::string face = widget.look == Look::primary ? "ui/primary" : "ui/button";
    return face + (mood.pressed ? "-down" : (mood.focused ? "-focus" : ""));
}

void draw_slider(Painter& painter, const Widget& widget) {
    const Rect track = slider_track(widget);
    const int filled = track.w * widget.value / std::max(widget.most, 1);
    painter.panel("ui/slider-track", track);
    painter.panel("ui/slider-fill", {track.x, track.y, filled, track.h});
    painter.sprite("ui/slider-knob", Point{track.x + filled, track.centre().y});
}

void draw_choice(Painter& painter, const Widget& widget, Rect face) {
    const Rect left = choice_arrow(widget, -1);
    const Rect right = choice_arrow(widget, 1);
    const int middle = face.centre().y;
    const Rect window{left.right(), middle - 9, right.x - left.right(), 18};
    painter.panel("ui/well", window);
    painter.label(widget.value_text, window.grown(-2),
                  {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
    painter.sprite("ui/icon/left", Point{left.centre().x, middle}, {.opacity = widget.value > 0 ? 1 : 0.35F});
    painter.sprite("ui/icon/right", Point{right.centre().x, middle},
                   {.opacity = widget.value < widget.most ? 1 : 0.35F});
}

/// A tall row: a large icon, the text above the note, and the value in words beside its switch or slider.
void draw_noted_caption(Painter& painter, const Widget& widget, Rect face) {
    constexpr int icon_room = 42;
    constexpr int switch_room = 36;
    const int middle = face.centre().y;
    const int left = face.x + icon_room;
    const int width = choice_arrow(widget, -1).x - left;
    painter.sprite(widget.icon, Point{face.x + icon_room / 2 + 2, middle});
    painter.label(widget.text, {left, middle - 13, width, 12},
                  {.font = Font::bold, .shadow = palette::night0});
    painter.label(widget.note, {left, middle + 1, width, 12}, {.color = palette::stone4});
    if (widget.look != Look::choice) {
        const int end = widget.look == Look::slider ? slider_track(widget).x - 2 : face.right() - switch_room;
        painter.text(
            widget.value_text, {end - 6, middle - 6},
            {.font = Font::bold, .color = palette::gold4, .align = Align::right, .shadow = palette::night0});
    }
}

void draw_caption(Painter& painter, const Widget& widget, Rect box) {
    const bool row = widget.look != Look::button && widget.look != Look::primary;
    const int icon_room = widget.icon.empty() ? 0 : icon_width + (widget.text.empty() ? 0 : 4);
    const int text_room = std::min(painter.width(widget.text, Font::bold), box.w - icon_room - 8);
    const int left = row ? box.x + 10 : box.centre().x - (icon_room + std::max(text_room, 0)) / 2;
    if (!widget.icon.empty()) {
        painter.sprite(widget.icon, Point{left + icon_width / 2, box.centre().y},
                       {.opacity = widget.enabled ? 1 : 0.5F});
    }
    painter.label(widget.text, {left + icon_room, box.y, text_room, box.h},
                  {.font = Font::bold,
                   .color = widget.enabled ? palette::stone5 : palette::stone2,
                   .shadow = palette::night0});
}

} // namespace

void draw_widget(Painter& painter, const Widget& widget, WidgetMood mood) {
    if (widget.look == Look::custom) {
        return;
    }
    painter.panel(face_of(widget, mood), widget.rect, {.age = mood.age});
    // The face stands on a lip, and sinks onto it when pressed.
    const Rect face{widget.rect.x, widget.rect.y + (mood.pressed ? 1 : 0), widget.rect.w, widget.rect.h - 2};
    if (widget.note.empty()) {
        draw_caption(painter, widget, face);
    } else {
        draw_noted_caption(painter, widget, face);
    }
    if (widget.look == Look::toggle) {
        painter.sprite(widget.value != 0 ? "ui/switch-on" : "ui/switch-off",
                       Point{face.right() - 22, face.centre().y});
    } else if (widget.look == Look::slider) {
        draw_slider(painter, widget);
    } else if (widget.look == Look::choice) {
        draw_choice(painter, widget, face);
    }
    if (mood.focused) {
        painter.panel("ui/focus", widget.rect.grown(3), {.age = mood.age});
    }
}

void draw_typing_key(Painter& painter, Widget key, WidgetMood mood) {
    key.look = Look::button;
    draw_widget(painter, key, mood);
    if (painter.context().device == Device::pad && key.shortcut != Control::none) {
        draw_control(painter, key.shortcut, {key.rect.x + 10, key.rect.centre().y - 1});
    }
}

void draw_tab_notch(Painter& painter, Rect tab) {
    painter.sprite("ui/tab-notch", Point{tab.centre().x, tab.bottom() - 1});
}

int draw_control(Painter& painter, Control control, Point at, std::optional<Device> device) {
    const Context& context = painter.context();
    if (!device && !has_prompt(context, control)) {
        return 0;
    }
    const ButtonPicture picture = picture_of_control(context, device.value_or(context.device), control);
    draw_button_picture(painter, picture, at);
    if (context.on_prompt && device.value_or(context.device) == context.device) {
        context.on_prompt(control, picture.name);
    }
    return picture.width;
}

void draw_control(Painter& painter, Control control, Point at, Align align) {
    constexpr int half_height = 6;
    const int width = width_of(painter, control);
    const int left = at.x - (align == Align::left ? 0 : (align == Align::centre ? width / 2 : width));
    draw_control(painter, control,
                 {std::max(std::min(left, screen.w - width), 0), std::max(at.y, half_height)});
}

void draw_shortcut(Painter& painter, const Widget& widget) {
    if (painter.context().device == Device::mouse) {
        return;
    }
    // With no room above, it goes under the widget's corner.
    constexpr int headroom = 10;
    const Rect rect = widget.rect;
    draw_control(painter, widget.shortcut, {rect.x + 2, rect.y < headroom ? rect.bottom() + 2 : rect.y - 3},
                 Align::left);
}

void draw_tap_again(Painter& painter, Rect target) {
    const std::string words = painter.context().strings("controls.tap-again");
    const Rect cap = tap_again_tag(painter.context(), target);
    painter.panel("ui/key", cap, {.tint = palette::gold4});
    painter.label(words, cap.moved({0, -1}), {.color = palette::night1, .align = Align::centre});
}

void draw_prompts(Painter& painter, const std::vector<Prompt>& prompts, Point at, Align align) {
    constexpr int after_control = 4;
    constexpr int between = 10;
    std::vector<Prompt> shown = prompts;
    std::erase_if(shown,
                  [&](const Prompt& prompt) { return !has_prompt(painter.context(), prompt.control); });
    int width = -between;
    for (const Prompt& prompt : shown) {
        width += width_of(painter, prompt.control) + after_control + painter.width(prompt.text) + between;
    }
    at.x -= align == Align::left ? 0 : (align == Align::centre ? width / 2 : width);
    for (const Prompt& prompt : shown) {
        at.x += draw_control(painter, prompt.control, at) + after_control;
        at.x += painter.text(prompt.text, at - Point{0, 6}, {.shadow = palette::night0}) + between;
    }
}

} // namespace fourcade
