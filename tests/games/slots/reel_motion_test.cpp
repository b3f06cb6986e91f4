#include "games/slots/view/machine/reel_motion.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

TEST_CASE("a reel travels seven whole turns and the way to its stop, and rests exactly on it") {
    for (const int length : {5, 13}) {
        for (int from = 0; from < length; ++from) {
            for (int way = 0; way < length; ++way) {
                const ReelMotion motion = spin_motion(2, from, (from + way) % length, length);
                CHECK(motion.position(0) == from);
                CHECK(motion.position(motion.rest_ms()) == from + 7 * length + way);
                CHECK(motion.position(1e6F) == from + 7 * length + way);
            }
        }
    }
}

TEST_CASE("a reel scrolls upward without a jump, then bounces by a fraction of a symbol") {
    const ReelMotion motion = spin_motion(0, 1, 0, 5);
    const float stop = 40;
    float furthest = 0;
    for (int ms = 1; ms <= motion.rest_ms(); ++ms) {
        const float moved = motion.position(ms) - motion.position(ms - 1);
        REQUIRE(std::abs(moved) < 0.05F);
        if (ms <= motion.arrival_ms) {
            REQUIRE(moved > 0);
        }
        furthest = std::max(furthest, motion.position(ms));
    }
    CHECK(furthest > stop + 0.1F);
    CHECK(furthest < stop + 0.25F);
    CHECK(motion.position(motion.rest_ms() + 100) == stop);
}

TEST_CASE("each reel rests before the next arrives, at times that the stops do not change") {
    for (int reel = 0; reel < 3; ++reel) {
        CHECK(spin_motion(reel, 0, 4, 5).rest_ms() < spin_motion(reel + 1, 0, 0, 5).arrival_ms);
        CHECK(spin_motion(reel, 0, 4, 5).arrival_ms == spin_motion(reel, 3, 3, 5).arrival_ms);
    }
}

TEST_CASE("a reel with no distance to go stands still") {
    const ReelMotion held{.from = 3};
    CHECK(held.rest_ms() == 0);
    CHECK(held.position(0) == 3);
    CHECK(held.position(50) == 3);
}

} // namespace fourcade::slots
