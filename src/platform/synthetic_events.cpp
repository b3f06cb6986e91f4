#include "platform/synthetic_events.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/virtual_pads.hpp"

#include <SDL_events.h>
#include <SDL_render.h>
#include <fmt/core.h>

#include <array>
#include <vector>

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

void push_stroke(const SDL_Event& event, Stroke stroke, Uint32 down, Uint32 up) {
    if (stroke != Stroke::up) {
        push(event, down);
    }
    if (stroke != Stroke::down) {
        push(event, up);
    }
}

void move_axis(int axis, int hundredths) {
    SDL_Event event = blank_event();
    event.caxis.which = no_pad;
    event.caxis.axis = static_cast<Uint8>(axis);
    event.caxis.value = static_cast<Sint16>(SDL_JOYSTICK_AXIS_MAX * hundredths / 100);
    push(event, SDL_CONTROLLERAXISMOTION);
}

struct SystemEvent {
    std::string_view name;
    Uint32 type = 0;
    Uint8 of_window = 0;
};

constexpr std::array system_events{
    SystemEvent{"focus-lost", SDL_WINDOWEVENT, SDL_WINDOWEVENT_FOCUS_LOST},
    SystemEvent{"focus-gained", SDL_WINDOWEVENT, SDL_WINDOWEVENT_FOCUS_GAINED},
    SystemEvent{"pointer-left", SDL_WINDOWEVENT, SDL_WINDOWEVENT_LEAVE},
    SystemEvent{"pad-removed", SDL_CONTROLLERDEVICEREMOVED},
    SystemEvent{"targets-reset", SDL_RENDER_TARGETS_RESET},
    SystemEvent{"device-reset", SDL_RENDER_DEVICE_RESET},
};

} // namespace

void move_pointer(Point to) {
    SDL_Event event = blank_event();
    event.motion.x = to.x;
    event.motion.y = to.y;
    push(event, SDL_MOUSEMOTION);
}

void click(Point at, bool right_button, Stroke stroke) {
    move_pointer(at);
    SDL_Event event = blank_event();
    event.button.button = right_button ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    event.button.x = at.x;
    event.button.y = at.y;
    push_stroke(event, stroke, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP);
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

void strike_key(const std::string& name, Stroke stroke) {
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
    push_stroke(event, stroke, SDL_KEYDOWN, SDL_KEYUP);
}

void tap_pad_button(const std::string& name) {
    const PadPart part = pad_part_called(name);
    if (part.is_trigger) {
        move_axis(part.index, 100);
        move_axis(part.index, 0);
        return;
    }
    SDL_Event event = blank_event();
    event.cbutton.which = no_pad;
    event.cbutton.button = static_cast<Uint8>(part.index);
    push(event, SDL_CONTROLLERBUTTONDOWN);
    push(event, SDL_CONTROLLERBUTTONUP);
}

void tilt_stick(Point tilt) {
    move_axis(SDL_CONTROLLER_AXIS_LEFTX, tilt.x);
    move_axis(SDL_CONTROLLER_AXIS_LEFTY, tilt.y);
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
    std::vector<std::string_view> names;
    for (const SystemEvent& known : system_events) {
        if (known.name == name) {
            SDL_Event event = blank_event();
            if (known.type == SDL_WINDOWEVENT) {
                event.window.event = known.of_window;
            } else {
                event.cdevice.which = no_pad;
            }
            push(event, known.type);
            return;
        }
        names.push_back(known.name);
    }
    throw Error(unknown_name(name, names));
}

void resize(const Window& window, Size size) {
    SDL_SetWindowSize(SDL_RenderGetWindow(window.renderer()), size.w, size.h);
}

} // namespace fourcade::synthetic
