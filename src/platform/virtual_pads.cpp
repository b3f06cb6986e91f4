#include "platform/virtual_pads.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fourcade::synthetic {
namespace {

constexpr std::array<std::string_view, 3> families{"xbox", "playstation", "nintendo"};
/// The USB vendor and product of a pad of each family, from which SDL tells its type.
constexpr std::array<std::array<Uint16, 2>, 3> models{{{0x045E, 0x028E}, {0x054C, 0x09CC}, {0x057E, 0x2009}}};

std::string name_of_pad(int number) {
    return fmt::format("Fourcade script pad {}", number);
}

/// SDL's device index, or -1.
int find_pad(int number) {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (const char* const name = SDL_JoystickNameForIndex(index);
            name != nullptr && name == name_of_pad(number)) {
            return index;
        }
    }
    return -1;
}

int index_of_pad(int number) {
    const int index = find_pad(number);
    if (index < 0) {
        throw Error(fmt::format("pad {} is not plugged in", number));
    }
    return index;
}

/// SDL reports a virtual pad's changes only when it looks at it.
void set_part(SDL_Joystick* stick, PadPart part, bool down) {
    if (part.is_trigger) {
        SDL_JoystickSetVirtualAxis(stick, part.index, down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    } else {
        SDL_JoystickSetVirtualButton(stick, part.index, down ? SDL_PRESSED : SDL_RELEASED);
    }
    SDL_JoystickUpdate();
}

} // namespace

PadPart pad_part_called(const std::string& name) {
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name.c_str());
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return {axis, true};
    }
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name.c_str());
    if (button == SDL_CONTROLLER_BUTTON_INVALID) {
        throw Error(fmt::format(
            "\"{}\" is not one of SDL's pad buttons, such as a, start, dpup or leftshoulder", name));
    }
    return {button, false};
}

void plug_pad(int number, const std::string& family) {
    const auto listed = std::ranges::find(families, family);
    if (listed == families.end()) {
        throw Error(fmt::format("the family {}", unknown_name(family, families)));
    }
    // A script's window seldom has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    if (find_pad(number) >= 0) {
        throw Error(fmt::format("pad {} is plugged in already", number));
    }
    const std::string name = name_of_pad(number);
    const auto [vendor, product] = models.at(static_cast<std::size_t>(listed - families.begin()));
    SDL_VirtualJoystickDesc pad;
    SDL_zero(pad);
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.vendor_id = vendor;
    pad.product_id = product;
    pad.name = name.c_str();
    if (SDL_JoystickAttachVirtualEx(&pad) < 0) {
        throw Error(fmt::format("SDL cannot make a virtual pad: {}", SDL_GetError()));
    }
}

void unplug_pad(int number) {
    SDL_JoystickDetachVirtual(index_of_pad(number));
}

void tap_plugged_pad(int number, const std::string& button) {
    const PadPart part = pad_part_called(button);
    SDL_Joystick* const stick =
        SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index_of_pad(number)));
    for (const bool down : {false, true, false}) {
        set_part(stick, part, down);
    }
}

} // namespace fourcade::synthetic
