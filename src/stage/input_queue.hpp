// Gathers what the devices report between steps, and hands each input to exactly one step. A held
// direction repeats in steps and not by the system's clock, alike for keys and pads.
#pragma once

#include "stage/input.hpp"

#include <string_view>
#include <vector>

namespace fourcade {

class InputQueue {
public:
    static constexpr int steps_before_repeat = 18;
    static constexpr int steps_between_repeats = 5;

    void point(Input::Kind kind, std::optional<Point> at, bool doubled = false);
    void press(Device device, std::string_view button);
    void release(Device device, std::string_view button);
    void type(std::string_view text);
    /// Also lets go of whatever is held, since its release may never be heard.
    void interrupt();

    std::vector<Input> take_for_step();

private:
    std::vector<Input> waiting_;
    std::optional<Input> held_;
    int steps_to_repeat_ = 0;
};

} // namespace fourcade
