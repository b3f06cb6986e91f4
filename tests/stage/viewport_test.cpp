#include "core/random.hpp"
#include "stage/viewport.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace fourcade {

TEST_CASE("a click lands under the pointer, at any size and density") {
    Random random(3);
    for (int round = 0; round < 2000; ++round) {
        const int width = random.between(640, 4000);
        const Size points{width, random.between(360, 2200)};
        const int percent = random.pick(std::vector{100, 125, 150, 200, 300});
        const Viewport viewport{points,
                                {points.w * percent / 100, points.h * percent / 100},
                                round % 2 == 0 ? Scaling::fitted : Scaling::whole};
        const int x = random.below(screen.w);
        const Point logical{x, random.below(screen.h)};
        const std::optional<Point> landed = viewport.to_logical(viewport.to_window(logical));
        REQUIRE(landed);
        // A window point can be coarser than a pixel, but never by more than one.
        CHECK(Rect{logical.x, logical.y, 1, 1}.grown(percent == 100 ? 0 : 1).contains(*landed));
    }
}

TEST_CASE("on a dense display, points are not pixels") {
    const Viewport viewport{{1280, 720}, {2560, 1440}};
    CHECK(viewport.enlargement() == 4);
    CHECK(viewport.to_logical({1279, 719}) == Point{639, 359});
    CHECK(viewport.to_logical({200, 101}) == Point{100, 50});
}

TEST_CASE("the letterbox is outside, from its first pixel") {
    const Viewport wide{{2600, 1440}, {2600, 1440}};
    CHECK(wide.picture() == Rect{20, 0, 2560, 1440});
    CHECK(wide.to_logical({20, 0}) == Point{0, 0});
    for (const Point point :
         {Point{19, 5}, Point{17, 5}, Point{2580, 5}, Point{-1, 5}, Point{50, -1}, Point{50, 1440}}) {
        CHECK_FALSE(wide.to_logical(point));
    }
    CHECK_FALSE(Viewport{}.to_logical({0, 0}));
}

TEST_CASE("whole scaling leaves a border, and still fits a window smaller than the screen") {
    const Viewport laptop{{1366, 768}, {1366, 768}, Scaling::whole};
    CHECK(laptop.picture() == Rect{43, 24, 1280, 720});
    CHECK(laptop.to_logical({43, 24}) == Point{0, 0});
    CHECK_FALSE(laptop.to_logical({600, 23}));
    CHECK(Viewport{{1000, 600}, {1500, 900}, Scaling::whole}.picture() == Rect{110, 90, 1280, 720});
    CHECK(Viewport{{480, 400}, {480, 400}, Scaling::whole}.picture() == Rect{0, 65, 480, 270});
}

TEST_CASE("the first window is the largest whole multiple that fits") {
    CHECK(first_window_size({1920, 1080}) == Size{1920, 1080});
    CHECK(first_window_size({1920, 1048}) == Size{1280, 720});
    CHECK(first_window_size({3440, 1400}) == Size{1920, 1080});
    CHECK(first_window_size({600, 300}) == Size{640, 360});
}

TEST_CASE("the canvas is as fine as the art, never finer than the window, and divides it") {
    const auto scale = [](Size window, int density) {
        return Viewport{window, window}.canvas_scale(density);
    };
    CHECK(scale({3840, 2160}, 1) == 1);
    CHECK(scale({3840, 2160}, 2) == 2);
    CHECK(scale({3840, 2160}, 4) == 6);
    CHECK(scale({1920, 1080}, 2) == 3);
    CHECK(scale({1366, 768}, 6) == 2);
    CHECK(scale({320, 180}, 6) == 1);
}

} // namespace fourcade
