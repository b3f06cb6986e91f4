#pragma once

#include "anim/timeline.hpp"

#include <optional>

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The glove that taps a cell, for lessons and hints.
class PointingHand {
public:
    explicit PointingHand(Timeline& timeline);

    /// It comes after `delay_ms`, and stays until it is withdrawn.
    void point_at(Point at, int delay_ms = 0);
    void withdraw();

    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId glove_;
    std::optional<Point> aim_;
};

} // namespace fourcade::fruit
