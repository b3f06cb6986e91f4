#include "platform/synthetic_events.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <SDL_events.h>
#include <fmt/core.h>

#include <array>

namespace fourcade::synthetic {
namespace {

SDL_Event blank_event() {
    SDL_Event event;
    SDL_zero(event);
    return event;
}

void push(SDL_Event event, Uint32 type) {
    event.type = type;
    SDL_PushEvent(&event);
}

void pull_trigger(SDL_GameControllerAxis trigger) {
    SDL_Event event = blank_event();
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
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name.c_str());
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        pull_trigger(axis);
        return;
    }
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name.c_str());
    if (button == SDL_CONTROLLER_BUTTON_INVALID) {
        throw Error(fmt::format(
            "\"{}\" is not one of SDL's pad buttons, such as a, start, dpup or leftshoulder", name));
    }
    SDL_Event event = blank_event();
    event.cbutton.button = static_cast<Uint8>(button);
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
        event.cdevice.which = -1;
        push(event, SDL_CONTROLLERDEVICEREMOVED);
    } else if (name == names[2] || name == names[3]) {
        push(event, name == names[2] ? SDL_RENDER_TARGETS_RESET : SDL_RENDER_DEVICE_RESET);
    } else {
        throw Error(unknown_name(name, names));
    }
}

} // namespace fourcade::synthetic
