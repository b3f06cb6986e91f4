#include "stage/bindings.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

struct Default {
    Control control;
    std::string_view name;
    std::array<std::string_view, 2> keys;
    std::string_view pad_button;
    std::string_view stick;
};

constexpr std::array table{
    Default{Control::up, "up", {"Up", "W"}, "dpup", "-lefty"},
    Default{Control::down, "down", {"Down", "S"}, "dpdown", "+lefty"},
    Default{Control::left, "left", {"Left", "A"}, "dpleft", "-leftx"},
    Default{Control::right, "right", {"Right", "D"}, "dpright", "+leftx"},
    Default{Control::confirm, "confirm", {"Return", "Space"}, "a"},
    Default{Control::back, "back", {"Escape"}, "b"},
    Default{Control::pause, "pause", {"P", "Pause"}, "start"},
    Default{Control::cycle, "cycle", {"Tab"}, "back"},
    Default{Control::action, "action", {"Z"}, "x"},
    Default{Control::extra, "extra", {"X"}, "y"},
    Default{Control::previous, "previous", {"Q", "PageUp"}, "leftshoulder"},
    Default{Control::next, "next", {"E", "PageDown"}, "rightshoulder"},
    Default{Control::hero, "hero", {"R"}, "lefttrigger"},
    Default{Control::plan, "plan", {"C"}, "leftstick"},
    Default{Control::hotkey_1, "hotkey-1", {"1"}, "righttrigger"},
    Default{Control::hotkey_2, "hotkey-2", {"2"}, "rightstick"},
    Default{Control::hotkey_3, "hotkey-3", {"3"}},
    Default{Control::hotkey_4, "hotkey-4", {"4"}},
    Default{Control::copy, "copy", {"Ctrl+C"}},
    Default{Control::paste, "paste", {"Ctrl+V"}},
};

constexpr auto in_order = [] {
    std::array<Control, table.size()> controls{};
    std::ranges::transform(table, controls.begin(), &Default::control);
    return controls;
}();

Default default_of(Control control) {
    const auto found = std::ranges::find(table, control, &Default::control);
    return found != table.end() ? *found : Default{Control::none};
}

/// Empty for any other key.
std::string_view twin_of_keypad(std::string_view key) {
    constexpr std::string_view keypad = "Keypad ";
    if (key == "Keypad Enter") {
        return "Return";
    }
    return key.starts_with(keypad) && key.size() == keypad.size() + 1 ? key.substr(keypad.size()) : "";
}

} // namespace

std::string_view name_of(Control control) {
    return default_of(control).name;
}

std::string_view stick_name(Control direction) {
    return default_of(direction).stick;
}

std::span<const Control> bindable_controls(Device device) {
    return {in_order.begin(),
            std::ranges::find(in_order, device == Device::pad ? Control::hotkey_3 : Control::copy)};
}

Bindings::Bindings() {
    for (const Default& entry : table) {
        Buttons keys(entry.keys.begin(), entry.keys.end());
        std::erase(keys, "");
        set(Device::keyboard, entry.control, std::move(keys));
        if (!entry.pad_button.empty()) {
            set(Device::pad, entry.control, {std::string(entry.pad_button)});
        }
    }
}

const Bindings& Bindings::defaults() {
    static const Bindings untouched;
    return untouched;
}

Control Bindings::control_for(Device device, std::string_view button) const {
    if (button.empty()) {
        return Control::none;
    }
    for (const auto& [control, bound] : device == Device::pad ? pad_buttons_ : keys_) {
        if (std::ranges::find(bound, button) != bound.end() ||
            (device == Device::pad && button == stick_name(control))) {
            return control;
        }
    }
    return control_for(device, twin_of_keypad(button));
}

const Bindings::Buttons& Bindings::buttons(Device device, Control control) const {
    static const Buttons none;
    const std::map<Control, Buttons>& bound = device == Device::pad ? pad_buttons_ : keys_;
    const auto found = bound.find(control);
    return found != bound.end() ? found->second : none;
}

std::string_view Bindings::button_for(Device device, Control control) const {
    const Buttons& bound = buttons(device, control);
    return bound.empty() ? std::string_view() : bound.front();
}

void Bindings::set(Device device, Control control, Buttons buttons) {
    (device == Device::pad ? pad_buttons_ : keys_)[control] = std::move(buttons);
}

} // namespace fourcade
