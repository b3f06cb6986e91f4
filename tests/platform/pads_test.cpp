#include "platform/pads.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

namespace fourcade {
namespace {

/// One of SDL's virtual pads, which is plugged, pressed and unplugged as a real one is.
struct VirtualPad {
    Pads pads;
    InputQueue inputs;
    int index = -1;
    SDL_Joystick* stick = nullptr;

    std::vector<Input> heard() {
        SDL_Event event;
        while (SDL_PollEvent(&event) != 0) {
            pads.handle(event, inputs);
        }
        return inputs.take_for_step();
    }

    void plug() {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        stick = SDL_JoystickOpen(index);
        REQUIRE(stick != nullptr);
        heard();
    }

    std::vector<Input> tilt(int value) {
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(value));
        return heard();
    }
};

} // namespace

TEST_CASE_FIXTURE(VirtualPad, "an unplugged pad interrupts, lets go, and works again when it is back") {
    for (int round = 0; round < 2; ++round) {
        plug();
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
        const std::vector<Input> pressed = heard();
        REQUIRE(pressed.size() == 1);
        CHECK(pressed[0].is(Control::down));

        SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(stick);
        const std::vector<Input> unplugged = heard();
        REQUIRE(unplugged.size() == 1);
        CHECK(unplugged[0].kind == Input::Kind::interruption);
        for (int step = 0; step < 2 * InputQueue::steps_before_repeat; ++step) {
            CHECK(heard().empty());
        }
    }
}

TEST_CASE_FIXTURE(VirtualPad, "a stick that trembles near its threshold presses once") {
    plug();
    CHECK(tilt(9000).empty());
    CHECK(tilt(25000).at(0).is(Control::right));
    CHECK(tilt(18000).empty());
    CHECK(tilt(25000).empty());
    CHECK(tilt(-25000).at(0).is(Control::left));
}

} // namespace fourcade
