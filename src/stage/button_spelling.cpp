#include "stage/button_spelling.hpp"

#include "core/text.hpp"
#include "stage/bindings.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace fourcade {
namespace {

struct Alias {
    std::string_view written;
    std::string_view meant;
};

constexpr std::array key_aliases{
    Alias{"Enter", "Return"},     Alias{"Esc", "Escape"},        Alias{"Spacebar", "Space"},
    Alias{"PgUp", "PageUp"},      Alias{"PgDn", "PageDown"},     Alias{"Bksp", "Backspace"},
    Alias{"Del", "Delete"},       Alias{"Ins", "Insert"},        Alias{"Caps", "CapsLock"},
    Alias{"Shift", "Left Shift"}, Alias{"LShift", "Left Shift"}, Alias{"RShift", "Right Shift"},
    Alias{"Ctrl", "Left Ctrl"},   Alias{"LCtrl", "Left Ctrl"},   Alias{"RCtrl", "Right Ctrl"},
    Alias{"Alt", "Left Alt"},     Alias{"LAlt", "Left Alt"},     Alias{"RAlt", "Right Alt"},
    Alias{"AltGr", "Right Alt"},  Alias{"PrtSc", "PrintScreen"}, Alias{"ScrLk", "ScrollLock"},
    Alias{"NumLk", "Numlock"},    Alias{"Apps", "Application"},  Alias{"NumEnt", "Keypad Enter"},
    Alias{"Vol+", "VolumeUp"},    Alias{"Vol-", "VolumeDown"},
};

constexpr std::array pad_aliases{
    Alias{"Cross", "a"},           Alias{"Circle", "b"},
    Alias{"Square", "x"},          Alias{"Triangle", "y"},
    Alias{"LB", "leftshoulder"},   Alias{"L1", "leftshoulder"},
    Alias{"L", "leftshoulder"},    Alias{"RB", "rightshoulder"},
    Alias{"R1", "rightshoulder"},  Alias{"R", "rightshoulder"},
    Alias{"LT", "lefttrigger"},    Alias{"L2", "lefttrigger"},
    Alias{"ZL", "lefttrigger"},    Alias{"RT", "righttrigger"},
    Alias{"R2", "righttrigger"},   Alias{"ZR", "righttrigger"},
    Alias{"LS", "leftstick"},      Alias{"L3", "leftstick"},
    Alias{"RS", "rightstick"},     Alias{"R3", "rightstick"},
    Alias{"View", "back"},         Alias{"Select", "back"},
    Alias{"Share", "back"},        Alias{"Minus", "back"},
    Alias{"Menu", "start"},        Alias{"Options", "start"},
    Alias{"Plus", "start"},        Alias{"Home", "guide"},
    Alias{"PS", "guide"},          Alias{"Mute", "misc1"},
    Alias{"Capture", "misc1"},     Alias{"P1", "paddle1"},
    Alias{"P2", "paddle2"},        Alias{"P3", "paddle3"},
    Alias{"P4", "paddle4"},        Alias{"Touch", "touchpad"},
    Alias{"D-pad up", "dpup"},     Alias{"D-pad down", "dpdown"},
    Alias{"D-pad left", "dpleft"}, Alias{"D-pad right", "dpright"},
};

std::string plain(std::string_view name) {
    std::string letters = ascii_lower(name);
    std::erase(letters, ' ');
    return letters;
}

std::string_view find_among(std::span<const std::string_view> known, std::string_view name) {
    const auto found = std::ranges::find(known, plain(name), plain);
    return found != known.end() ? *found : std::string_view();
}

} // namespace

bool can_be_bound(std::string_view button) {
    constexpr std::array<std::string_view, 6> fixed{"F11",       "Left Alt", "Left GUI",
                                                    "Right GUI", "Ctrl+C",   "Ctrl+V"};
    constexpr std::array directions{Control::up, Control::down, Control::left, Control::right};
    return !button.empty() && std::ranges::count(fixed, button) == 0 &&
           std::ranges::count(directions, button, stick_name) == 0;
}

std::string_view button_meant(Device device, std::string_view written,
                              std::span<const std::string_view> known) {
    if (const std::string_view own = find_among(known, written); !own.empty()) {
        return own;
    }
    const std::string name = plain(written);
    using Aliases = std::span<const Alias>;
    for (const Alias& alias : device == Device::pad ? Aliases(pad_aliases) : Aliases(key_aliases)) {
        if (plain(alias.written) == name) {
            return find_among(known, alias.meant);
        }
    }
    for (const std::string_view keypad : {"numpad", "num"}) {
        if (name.starts_with(keypad)) {
            return find_among(known, "Keypad" + name.substr(keypad.size()));
        }
    }
    return {};
}

} // namespace fourcade
