#include "games/fruit/view/scenery/ambience.hpp"

#include "stage/viewport.hpp"

#include <utility>

namespace fourcade::fruit {
namespace {

/// How far beyond the screen's sides a drifter turns round unseen.
constexpr int wings = 48;

} // namespace

void add_drifter(Timeline& timeline, Actor actor, int ms_a_pixel) {
    const Point start{nearest(actor.position.x), nearest(actor.position.y)};
    const auto cross_from = [&](int x) {
        return seq({move_to({x, start.y}),
                    move_to({screen.w + wings, start.y}, (screen.w + wings - x) * ms_a_pixel)});
    };
    actor.age = std::int64_t{start.x} * 20;
    timeline.add(std::move(actor), seq({cross_from(start.x), forever(cross_from(-wings))}));
}

void add_flutterer(Timeline& timeline, Random& random, Actor actor) {
    const int ms = random.between(2200, 3200);
    const Vec home = actor.position;
    const Vec away = home + Vec(30, -8);
    actor.age = ms;
    timeline.add(std::move(actor),
                 forever(seq({bezier_to(home + Vec(-24, -30), away + Vec(-6, 30), away, ms),
                              bezier_to(away + Vec(10, -34), home + Vec(20, 26), home, ms)})));
}

void add_falling(Timeline& timeline, Random& random, Actor actor, Rect side, Vec way, int ms) {
    const Vec top(side.x + random.below(side.w) - way.x / 2, -10);
    const float done = static_cast<float>(random.below(100)) / 100;
    actor.position = top + way * done;
    actor.age = random.below(ms);
    timeline.add(std::move(actor), seq({move_to(top + way, nearest(ms * (1 - done))),
                                        forever(seq({move_to(top), move_to(top + way, ms)}))}));
}

} // namespace fourcade::fruit
