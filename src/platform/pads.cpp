#include "platform/pads.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstdlib>

namespace fourcade {
namespace {

/// Apart, so that a stick resting near one of them does not chatter.
constexpr int tilt_to_press = 20000;
constexpr int tilt_to_release = 12000;

std::string_view button_name(int button) {
    const char* const name =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
    return name != nullptr ? name : "";
}

std::string_view tilt_name(int axis, int sign) {
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis));
    }
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        return stick_name(sign < 0 ? Control::left : Control::right);
    }
    return stick_name(sign < 0 ? Control::up : Control::down);
}

/// SDL names a Nintendo pad's buttons by their letters, so its A confirms as it does on the console.
PadFamily family_of(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::nintendo;
    default: return PadFamily::xbox;
    }
}

} // namespace

Pads::Pads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::handle(const SDL_Event& event, InputQueue& inputs) {
    switch (event.type) {
    // The first of these carries a device index, and all the others an instance id.
    case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which, inputs); break;
    case SDL_CONTROLLERBUTTONDOWN:
        inputs.press(Device::pad, button_name(event.cbutton.button), number_of(event.cbutton.which));
        break;
    case SDL_CONTROLLERBUTTONUP:
        inputs.release(Device::pad, button_name(event.cbutton.button), number_of(event.cbutton.which));
        break;
    case SDL_CONTROLLERAXISMOTION:
        tilt(event.caxis.which, event.caxis.axis, event.caxis.value, inputs);
        break;
    default: break;
    }
}

std::vector<Pad> Pads::plugged() const {
    std::vector<Pad> pads;
    pads.reserve(plugged_.size());
    for (const auto& [id, pad] : plugged_) {
        pads.push_back(pad);
    }
    std::ranges::sort(pads, {}, &Pad::number);
    return pads;
}

void Pads::plug(int index) {
    // A pad that is there at the start may be announced twice.
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    SDL_GameController* const pad = plugged_.contains(id) ? nullptr : SDL_GameControllerOpen(index);
    if (pad == nullptr) {
        return;
    }
    int number = 1;
    for (const Pad other : plugged()) {
        number += int{other.number == number};
    }
    plugged_[id] = {number, family_of(pad)};
}

void Pads::unplug(int id, InputQueue& inputs) {
    inputs.interrupt(Device::pad, number_of(id));
    if (plugged_.erase(id) > 0) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    }
    std::erase_if(tilts_, [id](const auto& tilt) { return tilt.first.first == id; });
}

int Pads::number_of(int id) const {
    const auto found = plugged_.find(id);
    return found != plugged_.end() ? found->second.number : 0;
}

void Pads::tilt(int pad, int axis, int value, InputQueue& inputs) {
    if (axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        return;
    }
    int& sign = tilts_[{pad, axis}];
    if (sign != 0 && value * sign < tilt_to_release) {
        inputs.release(Device::pad, tilt_name(axis, sign), number_of(pad));
        sign = 0;
    }
    if (sign == 0 && std::abs(value) > tilt_to_press) {
        sign = value < 0 ? -1 : 1;
        inputs.press(Device::pad, tilt_name(axis, sign), number_of(pad));
    }
}

} // namespace fourcade
