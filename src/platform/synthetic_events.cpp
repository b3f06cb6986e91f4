#include "platform/synthetic_events.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/virtual_pads.hpp"

#include <SDL_events.h>
#include <fmt/core.h>

#include <array>

namespace fourcade::synthetic {
namespace {

constexpr SDL_JoystickID no_pad = -1;

SDL_Event blank_event() {
    SDL_Event event;
    SDL_zero(event);
    return event;
}

void push(SDL_Event event, Uint32 type) {
    event.type = type;
    SDL_PushEvent(&event);
}

void pull_trigger(int trigger) {
    SDL_Event event = blank_event();
    event.caxis.which = no_pad;
    event.caxis.axis = static_cast<Uint8>(trigger);
    event.caxis.value = SDL_JOYSTICK_AXIS_MAX;
    push(event, SDL_CONTROLLERAXISMOTION);
    event.caxis.value = 0;
    push(event, SDL_CONTROLLERAXISMOTION);
}

} // namespace

void move_pointer(Point to) {
    SDL_Event event = blank_event();
    event.motion.x = to.x;
    event.motion.y = to.y;
    push(event, SDL_MOUSEMOTION);
}

void click(Point at, bool right_button) {
    move_pointer(at);
    SDL_Event event = blank_event();
    event.button.button = right_button ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    event.button.x = at.x;
    event.button.y = at.y;
    push(event, SDL_MOUSEBUTTONDOWN);
    push(event, SDL_MOUSEBUTTONUP);
}

void touch(Point at, Size window, bool doubled) {
    SDL_Event motion = blank_event();
    motion.motion.which = SDL_TOUCH_MOUSEID;
    motion.motion.x = at.x;
    motion.motion.y = at.y;
    SDL_Event button = blank_event();
    button.button.which = SDL_TOUCH_MOUSEID;
    button.button.button = SDL_BUTTON_LEFT;
    button.button.clicks = doubled ? 2 : 1;
    button.button.x = at.x;
    button.button.y = at.y;
    SDL_Event finger = blank_event();
    finger.tfinger.touchId = 1;
    finger.tfinger.x = static_cast<float>(at.x) / static_cast<float>(window.w);
    finger.tfinger.y = static_cast<float>(at.y) / static_cast<float>(window.h);
    finger.tfinger.pressure = 1;
    // In SDL's order: the mouse that it makes of a finger comes before the finger itself.
    push(motion, SDL_MOUSEMOTION);
    push(button, SDL_MOUSEBUTTONDOWN);
    push(finger, SDL_FINGERDOWN);
    push(button, SDL_MOUSEBUTTONUP);
    push(finger, SDL_FINGERUP);
}

void tap_key(const std::string& name) {
    SDL_Event event = blank_event();
    constexpr std::string_view ctrl = "ctrl+";
    const bool with_ctrl = ascii_lower(name).starts_with(ctrl);
    event.key.keysym.mod = with_ctrl ? KMOD_LCTRL : KMOD_NONE;
    event.key.keysym.scancode = SDL_GetScancodeFromName(name.substr(with_ctrl ? ctrl.size() : 0).c_str());
    event.key.keysym.sym = SDL_GetKeyFromScancode(event.key.keysym.scancode);
    if (event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
        throw Error(
            fmt::format("\"{}\" is not one of SDL's key names, such as Return, Escape, Left or Z", name));
    }
    push(event, SDL_KEYDOWN);
    push(event, SDL_KEYUP);
}

void tap_pad_button(const std::string& name) {
    const PadPart part = pad_part_called(name);
    if (part.is_trigger) {
        pull_trigger(part.index);
        return;
    }
    SDL_Event event = blank_event();
    event.cbutton.which = no_pad;
    event.cbutton.button = static_cast<Uint8>(part.index);
    push(event, SDL_CONTROLLERBUTTONDOWN);
    push(event, SDL_CONTROLLERBUTTONUP);
}

void type(const std::string& text) {
    const std::u32string characters = code_points(text);
    // An event holds 31 bytes, so seven characters always fit.
    constexpr std::size_t per_event = 7;
    for (std::size_t at = 0; at < characters.size(); at += per_event) {
        SDL_Event event = blank_event();
        SDL_strlcpy(event.text.text, to_utf8(characters.substr(at, per_event)).c_str(),
                    sizeof event.text.text);
        push(event, SDL_TEXTINPUT);
    }
}

void drop_file(const std::string& path) {
    SDL_Event event = blank_event();
    event.drop.file = SDL_strdup(path.c_str());
    push(event, SDL_DROPFILE);
}

void system_event(const std::string& name) {
    constexpr std::array<std::string_view, 4> names{"focus-lost", "pad-removed", "targets-reset",
                                                    "device-reset"};
    SDL_Event event = blank_event();
    if (name == names[0]) {
        event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
        push(event, SDL_WINDOWEVENT);
    } else if (name == names[1]) {
        event.cdevice.which = no_pad;
        push(event, SDL_CONTROLLERDEVICEREMOVED);
    } else if (name == names[2] || name == names[3]) {
        push(event, name == names[2] ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET);
    } else {
        throw Error(unknown_name(name, names));
    }
}

} // namespace fourcade::synthetic
