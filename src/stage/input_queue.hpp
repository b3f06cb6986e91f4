// Gathers what the devices report between steps, and hands each input to exactly one step. A held
// direction repeats in steps and not by the system's clock, alike for keys and pads.
#pragma once

#include "stage/bindings.hpp"

#include <string_view>
#include <vector>

namespace fourcade {

class InputQueue {
public:
    static constexpr int steps_before_repeat = 18;
    static constexpr int steps_between_repeats = 5;

    /// Also lets go of whatever is held, since its meaning may have changed.
    void use(const Bindings& bindings);

    void point(Input::Kind kind, std::optional<Point> at, bool doubled = false, bool touch = false);
    void press(Device device, std::string_view button, int pad = 0);
    void release(Device device, std::string_view button, int pad = 0);
    void type(std::string_view text);
    /// Also lets go of whatever is held, since its release may never be heard. `lost` is the device that has
    /// gone, where the mouse stands for the whole window.
    void interrupt(Device lost = Device::mouse, int pad = 0);

    std::vector<Input> take_for_step();

private:
    Bindings bindings_;
    std::vector<Input> waiting_;
    std::optional<Input> held_;
    int steps_to_repeat_ = 0;
};

} // namespace fourcade
