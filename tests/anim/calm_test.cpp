#include "anim/timeline.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

constexpr Comfort reduced{.reduced_motion = true};

/// Whether `holds` is true of the actor as it is drawn, every 10 ms for `ms`.
template <class Test>
bool throughout(Timeline& timeline, ActorId id, int ms, const Test& holds) {
    bool held = true;
    for (int time = 0; time < ms; time += 10) {
        timeline.advance(10);
        held = holds(timeline.between(id, 0.5F)) && held;
    }
    return held;
}

bool is_at_rest(const Actor& actor) {
    return actor.position == Vec{} && actor.offset == Vec{} && actor.scale == Vec{1, 1} &&
           actor.rotation == 0;
}

TEST_CASE("a shake moves nothing with shaking off or motion reduced, and still takes its time") {
    for (const Comfort comfort : {Comfort{}, Comfort{.shake = false}, reduced}) {
        Timeline timeline(comfort);
        const ActorId id = timeline.add({}, shake({5, 5}, 300));
        CHECK(throughout(timeline, id, 290, is_at_rest) == !comfort.shakes());
        CHECK(timeline.busy());
    }
}

TEST_CASE("under reduced motion a hop, a swell and a bob leave an actor at rest") {
    const Action hop = seq({par({offset_to({0, -30}, 100), scale_to(2, 100), rotate_to(20, 100)}),
                            par({offset_to({}, 100), scale_to(1, 100), rotate_to(0, 100)})});
    for (const Action& action :
         {hop, forever(hop), seq({move_to({90, 0}, 100), forever(move_by({9, 0}, 100))})}) {
        Timeline calm(reduced);
        Timeline lively;
        CHECK(throughout(calm, calm.add({}, action), 500, is_at_rest));
        CHECK_FALSE(throughout(lively, lively.add({}, action), 500, is_at_rest));
    }
}

TEST_CASE("under reduced motion a long move fades in where it ends, unless it is essential") {
    Timeline timeline(reduced);
    const ActorId plain = timeline.add({}, jump_to({100, 0}, 30, 400));
    const ActorId essential = timeline.add({.essential = true}, move_to({100, 0}, 400));
    timeline.advance(80);
    CHECK(timeline.between(plain, 1).position == Vec{100, 0});
    CHECK(timeline.between(plain, 1).opacity == doctest::Approx(0.5));
    CHECK(timeline.between(essential, 1).position.x == doctest::Approx(20));
    timeline.advance(80);
    CHECK(timeline.between(plain, 1).opacity == 1);
}

TEST_CASE("under reduced motion growing from nothing and shrinking to it are fades") {
    Timeline timeline(reduced);
    const ActorId id = timeline.add({.scale = {0, 0}}, seq({scale_to(1, 100), wait(100), scale_to(0, 100)}));
    for (const auto& [ms, opacity] : {std::pair{25, 0.25}, std::pair{125, 1.0}, std::pair{125, 0.25}}) {
        timeline.advance(ms);
        CHECK(timeline.between(id, 1).scale == Vec{1, 1});
        CHECK(timeline.between(id, 1).opacity == doctest::Approx(opacity));
    }
}

TEST_CASE("no comfort setting changes when a cue comes or where an actor ends") {
    const Action action = seq({bezier_to({9, 9}, {40, 0}, {60, 30}, 130), cue(1), shake({3, 3}, 70), cue(2),
                               move_by({5, 0}, 90), scale_to(0, 50), sound("pop"), value_to(7, 40), cue(3)});
    Timeline calm(reduced);
    Timeline lively;
    const ActorId id = calm.add({}, action);
    REQUIRE(lively.add({}, action) == id);
    while (lively.busy()) {
        CHECK(calm.advance(10) == lively.advance(10));
        CHECK(calm.busy() == lively.busy());
    }
    CHECK(calm[id].position.rounded() == lively[id].position.rounded());
    CHECK(calm[id].value == 7);
}

} // namespace
} // namespace fourcade
