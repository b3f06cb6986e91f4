#include "core/random.hpp"
#include "stage/pacer.hpp"

#include <doctest/doctest.h>

namespace fourcade {

constexpr std::int64_t second = 1'000'000'000;

TEST_CASE("the game's speed is the same at any refresh rate") {
    for (const std::int64_t millihertz : {30'000, 59'940, 60'000, 75'000, 144'000, 240'000}) {
        CAPTURE(millihertz);
        Pacer pacer(0);
        int steps = 0;
        for (std::int64_t frame = 1; frame <= millihertz / 10; ++frame) {
            steps += pacer.steps_due(frame * second * 1000 / millihertz);
        }
        CHECK(steps == 100 * steps_per_second);
    }
}

TEST_CASE("at 60 Hz a jittery display still gets one step a frame") {
    Random random(1);
    Pacer pacer(0);
    for (std::int64_t frame = 1; frame <= 600; ++frame) {
        CHECK(pacer.steps_due(frame * second / 60 + random.between(-2'000'000, 2'000'000)) == 1);
    }
}

TEST_CASE("a stall is not made up for") {
    Pacer pacer(0);
    const std::int64_t woke = 8LL * 3600 * second;
    CHECK(pacer.steps_due(woke) == Pacer::max_catch_up);
    CHECK(pacer.steps_due(woke + second / 60) == 1);
    CHECK(pacer.steps_due(0) == 0);
}

TEST_CASE("at 144 Hz the drawn time moves evenly") {
    Pacer pacer(0);
    double drawn = pacer.blend();
    int steps = 0;
    for (std::int64_t frame = 1; frame <= 144; ++frame) {
        steps += pacer.steps_due(frame * second / 144);
        CHECK(steps + pacer.blend() - drawn == doctest::Approx(60.0 / 144).epsilon(0.001));
        drawn = steps + pacer.blend();
    }
}

TEST_CASE("any fifteen steps are a quarter of a second") {
    for (int first = 0; first < 60; ++first) {
        int ms = 0;
        for (int step = first; step < first + 15; ++step) {
            ms += step_ms(step);
        }
        CHECK(ms == 250);
    }
}

} // namespace fourcade
