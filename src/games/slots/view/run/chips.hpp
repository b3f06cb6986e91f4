// Numbers that pop up while a win is counted, each on a plate the colour of the meter that it feeds.
#pragma once

#include "anim/timeline.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

class Chips {
public:
    explicit Chips(Timeline& timeline) : timeline_(timeline) {}

    /// It takes the place of the one before, lest they hide each other. `plate` is a nine-slice.
    void pop(std::string text, std::string plate, Point at);
    /// The same, but it moves by `flight`, and is gone at its end.
    void send(std::string text, std::string plate, Point at, const Action& flight);
    void clear();
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    /// The one that is leaving, and the latest. An actor's sprite is its plate.
    std::array<ActorId, 2> chips_{};
};

} // namespace fourcade::slots
