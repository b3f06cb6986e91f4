// Game pads, which may come and go at any time. The left stick acts as the d-pad.
#pragma once

#include "stage/input_queue.hpp"

#include <map>

union SDL_Event;

namespace fourcade {

class Pads {
public:
    /// Without a pad driver there are just no pads.
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Ignores an event that is not a pad's.
    void handle(const SDL_Event& event, InputQueue& inputs);

private:
    void tilt(int pad, int axis, int value, InputQueue& inputs);

    /// By instance id and axis: -1, 0 or 1.
    std::map<std::pair<int, int>, int> tilts_;
};

} // namespace fourcade
