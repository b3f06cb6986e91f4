#include "games/gomoku/engine/allotment.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku::engine {
namespace {

TEST_CASE("a move uses at least half of its turn, and keeps some back") {
    CHECK(Allotment{.turn_time = 0}.limits().milliseconds == 1);
    CHECK(Allotment{.turn_time = INT32_MAX * std::int64_t{2}}.limits().milliseconds == 86'400'000);
    for (const int turn : {2, 10, 50, 100, 1000, 30'000, 3'600'000}) {
        const std::int64_t planned = Allotment{.turn_time = turn}.limits().milliseconds;
        CHECK(planned < turn);
        CHECK(planned * 2 >= turn);
    }
}

TEST_CASE("threads are limited by the cores and by the memory") {
    CHECK(Allotment{.threads = 0, .cores = 8}.limits().threads == 1);
    CHECK(Allotment{.threads = 4, .cores = 8}.limits().threads == 4);
    CHECK(Allotment{.threads = 64, .cores = 8}.limits().threads == 8);
    CHECK(Allotment{.memory_bytes = 16 << 20, .threads = 64, .cores = 64}.limits().threads == 4);
    CHECK(Allotment{.memory_bytes = 1, .threads = 64, .cores = 0}.limits().threads == 1);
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
