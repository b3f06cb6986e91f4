#include "games/gomoku/view/review/analysis.hpp"

#include "games/gomoku/positions.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

struct Finished : Analysis {
    explicit Finished(std::string_view moves, int opening_stones = 0)
        : Analysis({.match = replay(moves), .opening_stones = opening_stones}, true) {
        while (busy()) {
            step(1);
        }
    }
};

TEST_CASE("a move that loses by force is a blunder, also where the rival lets the win go") {
    const Finished analysis("h8h9i8i9j8c3m13");
    CHECK(analysis.grade(6) == Grade::blunder);
    CHECK_FALSE(analysis.turns_the_game(6));
    CHECK(analysis.grade(7) == Grade::missed);
}

TEST_CASE("a move that throws away a win and loses is told as both") {
    // Each side has an open three, and Black plays elsewhere.
    const Finished unfinished("h8c3i8d3j8e3o15");
    CHECK(unfinished.grade(7) == Grade::blunder);
    CHECK(unfinished.turns_the_game(7));

    const Finished lost("h8c3i8d3j8e3o15f3b3g3");
    CHECK(lost.losing_move() == 7);
    CHECK(lost.turns_the_game(7));
}

TEST_CASE("the stones of a set opening are no one's faults") {
    constexpr std::string_view moves = "h8a1i8o15j8o1k8a15l8";
    const Finished judged(moves);
    REQUIRE(judged.losing_move().value_or(9) <= 5);

    const Finished excused(moves, 5);
    for (int number = 1; number <= 5; ++number) {
        CHECK(excused.grade(number) == Grade::opening);
    }
    CHECK_FALSE(excused.losing_move());
    CHECK(excused.faults_of(Side::white) == 0);
}

} // namespace
} // namespace fourcade::gomoku
