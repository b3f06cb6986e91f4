#include "stage/button_look.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

namespace fourcade {
namespace {

constexpr int key_side = 13;
constexpr int key_margins = 7;
/// Other alphabets come from a taller font than ours.
constexpr int borrowed_letters_headroom = 3;
/// A prompt has no room for more. Only rare keys, which have no short name, are cut.
constexpr std::size_t longest_prompt = 6;
constexpr std::string_view keypad = "Keypad ";
/// In the order in which they spell "WASD".
constexpr std::array directions{Control::up, Control::left, Control::down, Control::right};

std::string_view family_in_use(const Context& context) {
    constexpr std::array<std::string_view, 3> names{"xbox", "playstation", "nintendo"};
    auto pad = std::ranges::find(context.pads, context.pad, &Pad::number);
    pad = pad != context.pads.end() ? pad : context.pads.begin();
    return names.at(pad != context.pads.end() ? static_cast<std::size_t>(pad->family) : 0);
}

std::string key_name(const Context& context, std::string_view key) {
    if (const std::string own = fmt::format("keys.{}", key); context.strings.has(own)) {
        return context.strings(own);
    }
    if (key.starts_with(keypad)) {
        return context.strings("controls.keypad", {{"key", key.substr(keypad.size())}});
    }
    // A keyboard of an alphabet that no font here has is printed with the Latin letters too.
    const std::string printed = context.key_label ? context.key_label(key) : "";
    return !printed.empty() && context.metrics.can_show(printed) ? printed : std::string(key);
}

std::string pad_button_name(const Context& context, std::string_view button) {
    for (const std::string_view group : {family_in_use(context), std::string_view("any")}) {
        if (const std::string key = fmt::format("controls.pad.{}.{}", group, button);
            context.strings.has(key)) {
            return context.strings(key);
        }
    }
    return std::string(button);
}

bool is_in_our_font(std::string_view name) {
    constexpr char32_t first_greek = 0x370;
    return std::ranges::all_of(code_points(name), [](char32_t letter) {
        return letter < first_greek ||
               std::u32string_view(U"←↑→↓…").find(letter) != std::u32string_view::npos;
    });
}

ButtonPicture keycap(const Context& context, std::string name) {
    const int width = std::max(context.metrics.width(name, Font::regular) + key_margins, key_side);
    return {std::move(name), "", width};
}

ButtonPicture pictured(const Context& context, std::string name, const std::string& sprite) {
    return {std::move(name), sprite, context.sprites.size(sprite).w};
}

bool steers_as_by_default(const Context& context, Device device) {
    return std::ranges::all_of(directions, [&](Control way) {
        return context.bindings.button_for(device, way) == Bindings::defaults().button_for(device, way);
    });
}

/// An arrow key by its arrow, and a key of the keypad by its digit.
std::string steering_mark(const Context& context, Control way) {
    constexpr std::array<std::string_view, directions.size()> arrows{"↑", "←", "↓", "→"};
    const std::string_view key = context.bindings.button_for(Device::keyboard, way);
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        if (key == Bindings::defaults().button_for(Device::keyboard, directions.at(index))) {
            return std::string(arrows.at(index));
        }
    }
    const bool is_digit = key.starts_with(keypad) && key.size() == keypad.size() + 1;
    return is_digit ? std::string(key.substr(keypad.size())) : control_name(context, Device::keyboard, way);
}

/// All four share a cap, with strokes between them if any takes more than a letter.
ButtonPicture steering_keys(const Context& context) {
    std::string letters;
    std::string names;
    for (const Control way : directions) {
        const std::string mark = steering_mark(context, way);
        letters += mark;
        names.append(names.empty() ? "" : "/").append(mark);
    }
    return keycap(context, code_points(letters).size() == directions.size() ? letters : names);
}

/// Where the pointer stands in for keys.
bool is_pointed(Control control) {
    return control == Control::confirm || std::ranges::find(directions, control) != directions.end();
}

} // namespace

ButtonPicture picture_of_button(const Context& context, Device device, std::string_view button) {
    if (device != Device::pad) {
        return keycap(context, key_name(context, button));
    }
    for (const std::string& sprite :
         {fmt::format("ui/pad/{}/{}", family_in_use(context), button), fmt::format("ui/pad/{}", button)}) {
        if (context.sprites.has(sprite)) {
            return pictured(context, pad_button_name(context, button), sprite);
        }
    }
    return keycap(context, pad_button_name(context, button));
}

ButtonPicture picture_of_control(const Context& context, Device device, Control control) {
    const bool steers = std::ranges::find(directions, control) != directions.end();
    if (device == Device::mouse && is_pointed(control)) {
        return pictured(context, "", context.touch ? "ui/finger" : "ui/mouse");
    }
    if (!steers) {
        return device == Device::pad
                   ? picture_of_button(context, device, context.bindings.button_for(device, control))
                   : keycap(context, control_name(context, device, control));
    }
    if (steers_as_by_default(context, device)) {
        return pictured(context, control_name(context, device, control),
                        device == Device::pad ? "ui/pad/dpad" : "ui/arrow-keys");
    }
    // The left stick steers whatever has become of the d-pad.
    return device == Device::pad ? picture_of_button(context, device, "stick") : steering_keys(context);
}

bool has_prompt(const Context& context, Control control) {
    return !context.touch || is_pointed(control);
}

void draw_button_picture(Painter& painter, const ButtonPicture& picture, Point at) {
    if (picture.sprite.empty()) {
        const Rect cap{at.x, at.y - key_side / 2, picture.width, key_side};
        const int headroom = is_in_our_font(picture.name) ? 0 : borrowed_letters_headroom;
        painter.panel("ui/key", {cap.x, cap.y - headroom, cap.w, cap.h + headroom});
        painter.label(picture.name, cap.moved({0, -1}), {.color = palette::night1, .align = Align::centre});
    } else {
        painter.sprite(picture.sprite, at + Point{picture.width / 2, 0});
    }
}

Rect tap_again_tag(const Context& context, Rect target) {
    const Size size{context.metrics.width(context.strings("controls.tap-again"), Font::regular) + 8,
                    key_side};
    const bool fits_under = target.bottom() + size.h + 6 <= screen.h;
    return {std::max(std::min(target.centre().x - size.w / 2, screen.w - size.w), 0),
            fits_under ? target.bottom() + 6 : target.y - size.h - 4, size.w, size.h};
}

std::string control_name(const Context& context, Device device, Control control) {
    const std::string_view button = context.bindings.button_for(device, control);
    return device == Device::pad ? pad_button_name(context, button)
                                 : shortened(key_name(context, button), longest_prompt);
}

std::string text_with_controls(const Context& context, std::string_view key) {
    const auto name = [&context](Control control) { return control_name(context, context.device, control); };
    std::vector<std::string> keys;
    for (int index = 0; hotkey(index) != Control::none; ++index) {
        keys.push_back(control_name(context, Device::keyboard, hotkey(index)));
    }
    const bool has_keys = context.device != Device::pad && !context.touch;
    const std::string hotkeys =
        has_keys ? context.strings("controls.hotkeys", {{"keys", context.strings.list(keys)}}) : "";
    const std::string for_a_finger = std::string(key) + "-touch";
    return context.strings(context.touch && context.strings.has(for_a_finger) ? for_a_finger : key,
                           {{"back", name(Control::back)},
                            {"hero", name(Control::hero)},
                            {"plan", name(Control::plan)},
                            {"hotkey-1", name(Control::hotkey_1)},
                            {"hotkey-2", name(Control::hotkey_2)},
                            {"hotkeys", hotkeys}});
}

} // namespace fourcade
