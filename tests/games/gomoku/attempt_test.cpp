#include "games/gomoku/view/puzzles/attempt.hpp"

#include "core/error.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

Spot at(std::string_view name) {
    return parse_point(name, Setup().size).value_or(Spot{});
}

/// Black has an open three on the bottom row, and one four to spare in the corner.
Attempt open_three() {
    return Attempt(
        engine::Puzzle{"1", replay("h1o15i1m15j1o12a15d15a14f13a13n10"), 2, {at("k1"), at("l1"), at("g1")}});
}

void answer(Attempt& attempt, Spot move) {
    attempt.enter(move, attempt.judge(move, nullptr));
}

TEST_CASE("undo restores what an attempt needed, but gives back no star") {
    Attempt attempt = open_three();
    attempt.enter(at("o7"), {.wins = false});
    answer(attempt, at("k1"));
    CHECK(attempt.needed() == 1);
    attempt.undo();
    attempt.undo();
    CHECK(attempt.position() == attempt.puzzle().start);
    CHECK(attempt.needed() == 2);
    CHECK(attempt.stars() == 2);
}

TEST_CASE("an attempt that has left the known line is saved whole") {
    Attempt attempt = open_three();
    answer(attempt, at("a12"));
    attempt.count_hint();
    Attempt loaded(Field::of(attempt.save(), "saved"));
    CHECK(loaded.position() == attempt.position());
    CHECK(loaded.stars() == 1);
    answer(loaded, loaded.hint(nullptr));
    answer(loaded, loaded.hint(nullptr));
    CHECK(loaded.solved());
    CHECK(loaded.turns() == 3);
}

TEST_CASE("a saved attempt is refused if it is over, or its turns do not add up") {
    for (const char* const played : {"k1", "k1l1", "k1l1g1", "h1a1"}) {
        Json saved = open_three().save();
        saved.set("played", played);
        CHECK_THROWS_AS(Attempt(Field::of(saved, "saved")), Error);
    }
}

} // namespace
} // namespace fourcade::gomoku
