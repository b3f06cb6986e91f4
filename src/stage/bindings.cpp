#include "stage/bindings.hpp"

#include <array>

namespace fourcade {
namespace {

struct Binding {
    Control control;
    std::array<std::string_view, 3> keys;
    std::string_view pad_button;
};

constexpr std::array bindings{
    Binding{Control::up, {"Up", "W"}, "dpup"},
    Binding{Control::down, {"Down", "S"}, "dpdown"},
    Binding{Control::left, {"Left", "A"}, "dpleft"},
    Binding{Control::right, {"Right", "D"}, "dpright"},
    Binding{Control::cycle, {"Tab"}, "back"},
    Binding{Control::confirm, {"Return", "Space", "Keypad Enter"}, "a"},
    Binding{Control::back, {"Escape"}, "b"},
    Binding{Control::pause, {"P", "Pause"}, "start"},
    Binding{Control::action, {"Z"}, "x"},
    Binding{Control::extra, {"X"}, "y"},
    Binding{Control::previous, {"Q", "PageUp"}, "leftshoulder"},
    Binding{Control::next, {"E", "PageDown"}, "rightshoulder"},
    Binding{Control::copy, {"Ctrl+C"}, ""},
    Binding{Control::paste, {"Ctrl+V"}, ""},
};

} // namespace

Control control_for(Device device, std::string_view button) {
    for (const Binding& binding : bindings) {
        for (const std::string_view key : binding.keys) {
            if (!button.empty() && button == (device == Device::pad ? binding.pad_button : key)) {
                return binding.control;
            }
        }
    }
    return Control::none;
}

std::string_view button_for(Device device, Control control) {
    for (const Binding& binding : bindings) {
        if (binding.control == control) {
            return device == Device::pad ? binding.pad_button : binding.keys.front();
        }
    }
    return {};
}

} // namespace fourcade
