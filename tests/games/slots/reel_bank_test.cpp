#include "games/slots/machines.hpp"
#include "games/slots/view/machine/machine_case.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

struct Watched {
    std::vector<int> arrivals;
    int rests = 0;
    int steps_to_rest = 0;
};

/// One spin, with a press at every step from `first_press` on.
Watched watch(Timeline& timeline, ReelBank& reels, int first_press) {
    reels.start(spin_motions(shipped_tables().strips, {0, 1, 2, 3}, {4, 1, 0, 2}));
    Watched watched;
    for (int step = 0; step < 200; ++step) {
        if (step >= first_press) {
            reels.hurry();
        }
        timeline.advance(step % 3 == 0 ? 16 : 17);
        const ReelBank::News news = reels.news();
        watched.arrivals.insert(watched.arrivals.end(), news.arrived.begin(), news.arrived.end());
        watched.rests += news.all_rested ? 1 : 0;
        watched.steps_to_rest += watched.rests == 0 ? 1 : 0;
    }
    return watched;
}

} // namespace

TEST_CASE("whenever the reels are hurried, they arrive from left to right and rest once, sooner") {
    Timeline timeline;
    ReelBank reels(timeline, large_reels, shipped_tables().strips, {0, 1, 2, 3});
    const int unhurried = watch(timeline, reels, 200).steps_to_rest;
    for (int first_press = 0; first_press < 160; ++first_press) {
        CAPTURE(first_press);
        const Watched watched = watch(timeline, reels, first_press);
        REQUIRE(watched.arrivals == std::vector{0, 1, 2, 3});
        REQUIRE(watched.rests == 1);
        REQUIRE(watched.steps_to_rest <= first_press + unhurried / 4);
    }
}

} // namespace fourcade::slots
