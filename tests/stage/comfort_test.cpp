#include "stage/curtain.hpp"
#include "stage/painter.hpp"
#include "stage/particles.hpp"
#include "stage/test_stage.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace fourcade {
namespace {

using test::Stage;

constexpr Rect here{0, 0, 40, 40};

TEST_CASE_FIXTURE(Stage, "one place flashes at most three times a second, however often it asks") {
    int granted = 0;
    for (int ms = 0; ms <= 1000; ms += 10) {
        granted += int{context.may_flash(here.moved({ms % 30, 0}))};
        context.flash_limiter.pass(10);
    }
    CHECK(granted == 3);
    CHECK(context.may_flash(here.moved({300, 0})));
    context.comfort.flashes = false;
    CHECK_FALSE(context.may_flash(here.moved({0, 200})));
}

TEST_CASE_FIXTURE(Stage, "under reduced motion nothing bursts or rains") {
    context.comfort.reduced_motion = true;
    Timeline timeline(context.comfort);
    burst(timeline, context.random, {.sprites = {"test/frame"}});
    confetti(timeline, context.random, screen, 50, 0);
    CHECK(timeline.on_layer(0).empty());
}

TEST_CASE_FIXTURE(Stage, "under reduced motion what would slide or grow fades in place") {
    context.comfort.reduced_motion = true;
    DrawList list;
    Painter painter(context, list, 1);
    painter.sprite("test/frame", {}, painter.growing(0.5F));
    const Painter::Scope sliding = painter.slide({100, 0}, 0.5F);
    painter.sprite("test/frame", {});
    REQUIRE(list.size() == 2);
    for (const Draw& draw : list) {
        CHECK(draw.target == Rect{0, 0, 9, 9});
        CHECK(draw.color == Color{}.faded(0.5F));
    }
}

bool moves(const Frame& frame) {
    return std::any_of(frame.begin(), frame.end(), [](const Layer& layer) { return layer.target != screen; });
}

TEST_CASE("a zoom or a slide is a fade under reduced motion, or hard on another") {
    const DrawList now;
    for (const Transition::Kind kind : {Transition::Kind::zoom_in, Transition::Kind::backward}) {
        Curtain curtain;
        curtain.change({kind, here}, [](DrawList&) {});
        curtain.pass(100);
        CHECK(moves(curtain.compose(now, 1, {})));
        CHECK_FALSE(moves(curtain.compose(now, 1, {.reduced_motion = true})));
        Curtain hurried;
        for (const Transition::Kind next : {Transition::Kind::cut, kind}) {
            hurried.change({next, here}, [](DrawList&) {});
            hurried.pass(100);
        }
        CHECK(hurried.busy());
        CHECK_FALSE(moves(hurried.compose(now, 1, {})));
    }
}

TEST_CASE(
    "scenes that change twenty times a second are shown changing five times at most, and the last is shown") {
    Curtain curtain;
    DrawList now(1);
    std::size_t shown = 1;
    int changes = 0;
    for (int ms = 0; ms < 1000; ms += 10) {
        if (ms % 50 == 0) {
            curtain.change({}, [&](DrawList& list) { list = now; });
            now.emplace_back();
        }
        curtain.pass(10);
        const std::size_t size = curtain.compose(now, 1, {}).front().list->size();
        changes += int{std::exchange(shown, size) != size};
    }
    CHECK(changes == 5);
    for (int ms = 0; ms < flash_gap_ms + 130; ms += 10) {
        curtain.pass(10);
    }
    CHECK_FALSE(curtain.busy());
    CHECK(curtain.compose(now, 1, {}).front().list == &now);
}

} // namespace
} // namespace fourcade
