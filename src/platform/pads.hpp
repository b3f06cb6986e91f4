// Game pads, which may come and go at any time. The left stick steers, and a trigger is a button.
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
    /// By number.
    std::vector<Pad> plugged() const;

private:
    void plug(int index);
    void unplug(int id, InputQueue& inputs);
    /// 0 for one that was never plugged in, as in a script.
    int number_of(int id) const;
    void tilt(int pad, int axis, int value, InputQueue& inputs);

    /// By instance id.
    std::map<int, Pad> plugged_;
    /// By instance id and axis: -1, 0 or 1.
    std::map<std::pair<int, int>, int> tilts_;
};

} // namespace fourcade
