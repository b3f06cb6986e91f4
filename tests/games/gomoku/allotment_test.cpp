#include "games/gomoku/engine/allotment.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku::engine {
namespace {

TEST_CASE("a move uses at least two fifths of its turn, and keeps some back") {
    CHECK(Allotment{.turn_time = 0}.limits().milliseconds == 1);
    CHECK(Allotment{.turn_time = INT32_MAX * std::int64_t{2}}.limits().milliseconds == 86'400'000);
    for (const int turn : {2, 10, 50, 100, 1000, 30'000, 3'600'000}) {
        const std::int64_t planned = Allotment{.turn_time = turn}.limits().milliseconds;
        CHECK(planned < turn);
        CHECK(planned * 5 >= turn * std::int64_t{2});
    }
}

TEST_CASE("a match's time lasts through the longest game, with a millisecond lost on each move") {
    for (const int match : {1000, 10'000, 180'000}) {
        Allotment allotment{.turn_time = 30'000, .match_time = match};
        std::int64_t left = match;
        for (int move = 0; move < 20 * 20 / 2; ++move) {
            left -= allotment.limits().milliseconds + 1;
            allotment.time_left = left;
        }
        CHECK(left > 0);
    }
}

} // namespace
} // namespace fourcade::gomoku::engine
