#include "platform/button_names.hpp"

#include "core/text.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

namespace fourcade {
namespace {

/// SDL gives capitals only for ASCII. This adds Latin-1, Greek and Cyrillic, whatever the locale.
char32_t capital_of(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    const bool latin = within(U'\u00E0', U'\u00FE') && letter != U'\u00F7';
    const bool greek = within(U'\u03B1', U'\u03C9') && letter != U'\u03C2';
    if (latin || greek || within(U'\u0430', U'\u044F')) {
        return letter - 0x20;
    }
    return within(U'\u0450', U'\u045F') ? letter - 0x50 : letter;
}

} // namespace

std::vector<std::string_view> button_names(Device device) {
    std::vector<std::string_view> names;
    if (device == Device::pad) {
        for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
            names.emplace_back(
                SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button)));
        }
        names.insert(names.end(), {"lefttrigger", "righttrigger"});
        return names;
    }
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        const auto key = static_cast<SDL_Scancode>(code);
        if (const std::string_view name = SDL_GetScancodeName(key); !name.empty()) {
            names.push_back(name);
        }
    }
    return names;
}

std::string key_label(std::string_view position) {
    const SDL_Scancode code = SDL_GetScancodeFromName(std::string(position).c_str());
    std::u32string label = code_points(SDL_GetKeyName(SDL_GetKeyFromScancode(code)));
    if (label.size() == 1) {
        label.front() = capital_of(label.front());
    }
    return to_utf8(label);
}

} // namespace fourcade
