#include "games/fruit/view/map/map_walker.hpp"

#include "stage/painter.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::fruit {
namespace {

constexpr const char* idle = "fruit/map/bear/idle";
constexpr float stump_height = 10;
/// How far from a stump's middle he lands on it, and where he takes off.
constexpr float stump_reach = 9;
constexpr float hop_reach = 27;
constexpr int step_ms = 210;

float height_at(float from_stump) {
    const float share = std::clamp((hop_reach - from_stump) / (hop_reach - stump_reach), 0.0F, 1.0F);
    return stump_height * share * (1 + 3 * (1 - share));
}

} // namespace

MapWalker::MapWalker(Timeline& timeline, const MapChart& chart)
    : timeline_(timeline), chart_(chart),
      actor_(timeline.add({.sprite = idle, .layer = Actor::unseen_layer})) {}

float MapWalker::turn_to(int stop) {
    timeline_.stop(actor_);
    goal_ = stop;
    return std::abs(chart_.stops()[stop].distance - distance());
}

Action MapWalker::walk(int ms, Ease ease) const {
    return seq({show("fruit/map/bear/walk"), value_to(chart_.stops()[goal_].distance, ms, ease), show(idle)});
}

void MapWalker::stand_on(int stop) {
    turn_to(stop);
    timeline_[actor_].value = chart_.stops()[stop].distance;
}

void MapWalker::run_to(int stop) {
    const int ms = std::min(nearest(42 * std::sqrt(turn_to(stop))), 1000);
    timeline_.run(actor_, walk(ms, Ease::in_out_sine));
}

int MapWalker::stroll_to(int stop, int delay) {
    const int steps = std::min(nearest(turn_to(stop) / 17), 10);
    const Action footfalls =
        repeat(std::max(steps / 2, 1),
               seq({sound("fruit/map-step"), wait(step_ms), sound("fruit/map-step", 2), wait(step_ms)}));
    timeline_.run(actor_, seq({show(delay > 0 ? "fruit/map/bear/cheer" : idle), wait(delay),
                               steps > 0 ? par({walk(steps * step_ms, Ease::linear), footfalls})
                                         : walk(0, Ease::linear)}));
    return delay + steps * step_ms;
}

int MapWalker::page() const {
    return std::clamp(nearest(chart_.place_at(distance()).x) / screen.w, 0, chart_.page_count() - 1);
}

void MapWalker::draw(Painter& painter) const {
    const Actor bear = timeline_.between(actor_, painter.blend());
    const float along =
        painter.comfort().reduced_motion ? chart_.stops()[goal_].distance : static_cast<float>(bear.value);
    float from_stump = hop_reach;
    for (const MapChart::Stop& stop : chart_.stops()) {
        from_stump = std::min(from_stump, std::abs(stop.distance - along));
    }
    const Vec foot = chart_.place_at(along);
    const float ahead = std::clamp(chart_.stops()[goal_].distance - along, -stump_reach, stump_reach);
    if (from_stump > 2 * stump_reach) {
        painter.sprite("fruit/map/bear/shadow", foot);
    }
    painter.sprite(bear.sprite, foot - Vec{0, height_at(from_stump)},
                   {.age = bear.age, .flipped = chart_.place_at(along + ahead).x < foot.x - 0.5F});
}

} // namespace fourcade::fruit
