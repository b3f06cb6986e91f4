// The keeper on Orchard's map. He keeps to the way, and hops over the stumps on it.
#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/view/map/map_chart.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

class MapWalker {
public:
    MapWalker(Timeline& timeline, const MapChart& chart);

    /// Stops are indexes into the chart's.
    void stand_on(int stop);
    /// At once, and there within a second however far it is.
    void run_to(int stop);
    /// Cheers for `delay` milliseconds, then goes step by step. Returns how long it all takes.
    int stroll_to(int stop, int delay);
    /// He is at his goal at once.
    void hurry() { timeline_.finish(actor_); }

    int goal() const { return goal_; }
    int page() const;
    void draw(Painter& painter) const;

private:
    float distance() const { return static_cast<float>(timeline_[actor_].value); }
    /// Drops what he was doing, and returns the length of the way.
    float turn_to(int stop);
    Action walk(int ms, Ease ease) const;

    Timeline& timeline_;
    const MapChart& chart_;
    /// Its value is his distance along the way.
    ActorId actor_;
    int goal_ = 0;
};

} // namespace fourcade::fruit
