#include "platform/pads.hpp"

#include <SDL.h>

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

/// The left stick acts as the d-pad, and a trigger as a button of its own name.
std::string_view tilt_name(int axis, int sign) {
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis));
    }
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        return sign < 0 ? "dpleft" : "dpright";
    }
    return sign < 0 ? "dpup" : "dpdown";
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
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        std::erase_if(tilts_, [&](const auto& tilt) { return tilt.first.first == event.cdevice.which; });
        inputs.interrupt();
        break;
    case SDL_CONTROLLERBUTTONDOWN: inputs.press(Device::pad, button_name(event.cbutton.button)); break;
    case SDL_CONTROLLERBUTTONUP: inputs.release(Device::pad, button_name(event.cbutton.button)); break;
    case SDL_CONTROLLERAXISMOTION:
        tilt(event.caxis.which, event.caxis.axis, event.caxis.value, inputs);
        break;
    default: break;
    }
}

void Pads::tilt(int pad, int axis, int value, InputQueue& inputs) {
    if (axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        return;
    }
    int& sign = tilts_[{pad, axis}];
    if (sign != 0 && value * sign < tilt_to_release) {
        inputs.release(Device::pad, tilt_name(axis, sign));
        sign = 0;
    }
    if (sign == 0 && std::abs(value) > tilt_to_press) {
        sign = value < 0 ? -1 : 1;
        inputs.press(Device::pad, tilt_name(axis, sign));
    }
}

} // namespace fourcade
