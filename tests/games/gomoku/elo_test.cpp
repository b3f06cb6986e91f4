#include "games/gomoku/rules/elo.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace fourcade::gomoku {
namespace {

TEST_CASE("the expected score is Elo's formula to the thousandth, up to a gap of 800") {
    for (int gap = -800; gap <= 800; ++gap) {
        const double exact = 1000 / (1 + std::pow(10.0, -gap / 400.0));
        CHECK(std::abs(expected_score(1500 + gap, 1500) - exact) < 0.51);
    }
    CHECK(expected_score(3000, 100) == expected_score(900, 100));
}

TEST_CASE("between equals a game is worth 16 points, or 32 while a rating is provisional") {
    CHECK(rating_after(1000, 1000, Score::win, provisional_games) == 1016);
    CHECK(rating_after(1000, 1000, Score::loss, provisional_games) == 984);
    CHECK(rating_after(1000, 1000, Score::draw, provisional_games) == 1000);
    CHECK(rating_after(1000, 1000, Score::win, provisional_games - 1) == 1032);
}

TEST_CASE("one player gains what the other loses, and a draw favours the weaker") {
    for (int theirs = 300; theirs < 2500; theirs += 37) {
        CHECK(rating_after(1000, theirs, Score::win, 20) - 1000 ==
              theirs - rating_after(theirs, 1000, Score::loss, 20));
    }
    CHECK(rating_after(1000, 1400, Score::draw, 20) == 1013);
    CHECK(rating_after(1400, 1000, Score::draw, 20) == 1387);
}

TEST_CASE("a win always gains and a loss always costs, down to the lowest rating") {
    CHECK(rating_after(2500, 200, Score::win, 20) == 2501);
    CHECK(rating_after(200, 2500, Score::loss, 20) == 199);
    CHECK(rating_after(lowest_rating + 3, lowest_rating, Score::loss, 0) == lowest_rating);
}

} // namespace
} // namespace fourcade::gomoku
