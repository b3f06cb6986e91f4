// Classic's light and weather, which follow the stage. Each stage moves the day on by a quarter and each
// day has its own weather, so twelve stages pass before a look returns. The stall keeps its own light.
#pragma once

#include "anim/timeline.hpp"
#include "core/random.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

class Weather {
public:
    /// It starts as for stage 1.
    Weather(Timeline& timeline, Random& random);

    void change_to(int stage, int ms);

    /// The tints for what stands on the land, and for what crosses the sky.
    Color land_light() const { return timeline_[land_].tint; }
    Color sky_light() const { return timeline_[sky_].tint; }
    /// From 0 to 1: how far it is night, a dry day, and blossom time.
    float darkness() const { return static_cast<float>(timeline_[land_].value); }
    float fairness() const { return (1 - darkness()) * (1 - timeline_[rain_].opacity); }
    float bloom() const { return timeline_[petals_].opacity; }

    void draw_sky(Painter& painter) const;
    /// Fireflies, petals and rain.
    void draw_air(Painter& painter) const;

private:
    void add_air(Random& random, Rect side);

    Timeline& timeline_;
    /// It fades in over the sky before.
    ActorId sky_;
    std::string sky_before_;
    ActorId land_;
    /// Their opacities say how much of each there is.
    ActorId petals_;
    ActorId rain_;
};

} // namespace fourcade::fruit
