#include "tools/match/standing.hpp"

#include "core/random.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace fourcade::gomoku::match {
namespace {

/// Black wins a game 65 times in 100 between equals, and the hero has so many more with either colour.
std::array<Outcome, 2> play_pair(int edge, Random& random) {
    const bool as_black = random.chance(65 + edge);
    const bool as_white = random.chance(35 + edge);
    return {as_black ? Outcome::win : Outcome::loss, as_white ? Outcome::win : Outcome::loss};
}

TEST_CASE("a draw is half a win, and odds of ten to one are 400 Elo") {
    Standing standing;
    standing.add({Outcome::win, Outcome::draw});
    standing.add({Outcome::win, Outcome::loss});
    CHECK(standing.games() == 4);
    CHECK(standing.score() == doctest::Approx(0.625));
    CHECK(elo_of(10.0 / 11) == doctest::Approx(400));
    CHECK(elo_of(0.5) == doctest::Approx(0));
    CHECK(std::isfinite(elo_of(1)));
}

TEST_CASE("the margin holds the true score about 95 times in 100") {
    Random random(1);
    int held = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        Standing standing;
        for (int pair = 0; pair < 100; ++pair) {
            standing.add(play_pair(10, random));
        }
        held += std::abs(standing.score() - 0.6) <= standing.margin() ? 1 : 0;
    }
    CHECK((held >= 930 && held <= 970));
}

TEST_CASE("openings that one colour always wins narrow the margin, and a short sweep leaves it wide") {
    Standing by_colour;
    Standing by_luck;
    for (int pair = 0; pair < 100; ++pair) {
        by_colour.add({Outcome::win, Outcome::loss});
        const Outcome both = pair % 2 == 0 ? Outcome::win : Outcome::loss;
        by_luck.add({both, both});
    }
    CHECK(by_colour.margin() < by_luck.margin() / 10);
    Standing sweep;
    sweep.add({Outcome::win, Outcome::win});
    CHECK(sweep.margin() > 0.5);
    CHECK_FALSE(SequentialTest{0, 50}.verdict(sweep));
}

TEST_CASE("the sequential test is wrong about 5 times in 100, at either gap") {
    const SequentialTest test{0, elo_of(0.57)};
    Random random(2);
    for (const int edge : {0, 7}) {
        int wrong = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Standing standing;
            while (!test.verdict(standing)) {
                standing.add(play_pair(edge, random));
            }
            wrong += test.verdict(standing) != (edge > 0) ? 1 : 0;
        }
        CHECK_MESSAGE((wrong >= 8 && wrong <= 32), wrong, " of 400 with an edge of ", edge);
    }
}

} // namespace
} // namespace fourcade::gomoku::match
