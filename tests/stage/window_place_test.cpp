#include "core/random.hpp"
#include "stage/window_place.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

namespace fourcade {
namespace {

Rect any_rect(Random& random, int reach) {
    const int x = random.between(-reach, reach);
    const int y = random.between(-reach, reach);
    const int width = random.between(320, 4000);
    return {x, y, width, random.between(180, 2200)};
}

/// The places that it asks to have remembered.
std::vector<WindowPlace> stay(PlaceWatcher& watcher, std::optional<WindowPlace> place, int steps) {
    std::vector<WindowPlace> remembered;
    for (int step = 0; step < steps; ++step) {
        if (const std::optional<WindowPlace> settled = watcher.step(place)) {
            remembered.push_back(*settled);
        }
    }
    return remembered;
}

} // namespace

TEST_CASE("wherever a window was, on whatever screens are left, it can be seen and dragged") {
    Random random(4);
    int left_alone = 0;
    for (int round = 0; round < 5000; ++round) {
        std::vector<Rect> screens(random.between(1, 3));
        std::ranges::generate(screens, [&] { return any_rect(random, 1500); });
        const Rect saved = any_rect(random, round % 2 == 0 ? 1000 : 20'000);
        const Rect shown = brought_into_view(saved, screens);
        for (const Point point :
             {Point{shown.x, shown.y - 8}, Point{shown.right() - 1, shown.bottom() - 1}}) {
            CHECK(std::ranges::any_of(screens, [point](Rect one) { return one.contains(point); }));
        }
        CHECK((!shown.empty() && shown.w <= saved.w && shown.h <= saved.h));
        CHECK(brought_into_view(shown, screens) == shown);
        if (below_title_bar(screens.back()).intersection(saved) == saved) {
            CHECK(shown == saved);
            ++left_alone;
        }
    }
    CHECK(left_alone > 10);
}

TEST_CASE("a window moves no further than it must") {
    const std::vector<Rect> two{{0, 0, 1920, 1040}, {-2560, -200, 2560, 1440}};
    const Rect astride{-600, 100, 1280, 720};
    CHECK(brought_into_view(astride, two) == astride);
    CHECK(brought_into_view({-3000, -500, 1280, 720}, two) == Rect{-2560, -168, 1280, 720});

    const std::vector<Rect> one{two.front()};
    CHECK(brought_into_view(astride, one) == Rect{0, 100, 1280, 720});
    CHECK(brought_into_view({-2000, 0, 1280, 720}, one) == Rect{320, 176, 1280, 720});
    CHECK(brought_into_view({-2560, 0, 2560, 1440}, one) == Rect{0, 32, 1920, 1008});
    CHECK(brought_into_view(astride, {}) == astride);
}

TEST_CASE("a place is remembered once, when the window has come to rest") {
    const WindowPlace first{{100, 100, 640, 360}};
    PlaceWatcher watcher(first);
    CHECK(stay(watcher, first, 100).empty());
    for (int x = 101; x < 200; ++x) {
        CHECK(stay(watcher, WindowPlace{{x, 100, 640, 360}}, 3).empty());
    }
    const WindowPlace dropped{{200, 100, 640, 360}};
    CHECK(stay(watcher, dropped, 100) == std::vector{dropped});

    // A window grows a moment before it is said to be fullscreen or maximised.
    const Rect desktop{0, 0, 1920, 1080};
    CHECK(stay(watcher, WindowPlace{desktop}, 3).empty());
    CHECK(stay(watcher, std::nullopt, 100).empty());
    CHECK_FALSE(watcher.settle());
    CHECK(stay(watcher, WindowPlace{desktop, true}, 100) == std::vector{WindowPlace{dropped.area, true}});

    CHECK(stay(watcher, first, 1).empty());
    CHECK(watcher.settle() == first);
}

TEST_CASE("only a lasting switch to fullscreen that we did not ask for is the desktop's") {
    FullscreenWatcher watcher(false);
    const auto switches = [&watcher](bool seen, bool asked_for, int looks) {
        int count = 0;
        for (int look = 0; look < looks; ++look) {
            count += int{watcher.has_switched(seen, asked_for)};
        }
        return count;
    };
    constexpr int long_enough = 3 * FullscreenWatcher::looks_to_settle;
    CHECK(switches(false, true, long_enough) == 0);
    CHECK(switches(true, false, FullscreenWatcher::looks_to_settle - 1) == 0);
    CHECK(switches(false, false, 1) == 0);
    CHECK(switches(true, true, long_enough) == 0);
    CHECK(switches(false, true, long_enough) == 1);
    CHECK(switches(true, false, long_enough) == 1);
}

} // namespace fourcade
