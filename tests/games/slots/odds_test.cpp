#include "core/json.hpp"
#include "games/slots/machines.hpp"
#include "games/slots/rules/odds.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

TEST_CASE("the shipped machine returns 94 to 97%, and about one spin in four wins more than its bet") {
    const Odds odds = odds_of(shipped_tables().strips, shipped_tables().paytable);
    CHECK(odds.combinations == 625);
    CHECK(odds.returned * 100 >= 94 * 625);
    CHECK(odds.returned * 100 <= 97 * 625);
    CHECK(odds.hits == 155);
    for (const PayingLine& outcome : odds.outcomes) {
        CHECK(outcome.pays > 1);
    }
}

TEST_CASE("the ways of each prize are those that counting gives") {
    const Odds odds = odds_of(shipped_tables().strips, shipped_tables().paytable);
    // Of one symbol in five: AAAA; AAAx and xAAA; AAx?, xAAx and ?xAA.
    CHECK(odds.prize_ways[0] == 1);
    CHECK(odds.prize_ways[1] == 4 + 4);
    CHECK(odds.prize_ways[2] == 20 + 16 + 20);
}

TEST_CASE("strips of any length are counted, and a line that several stops show is listed once") {
    const Strips strips{Strip{"a", "a", "b"}, Strip{"a", "b"}, Strip{"c"}, Strip{"d", "d"}};
    const Paytable paytable{{"a", 2, 3}};
    const Field report = Field::of(odds_json(strips, paytable), "odds");
    CHECK(report["outcomes"].copy().dump() == R"([{"line":["a","a","c","d"],"pays":3,"ways":4}])");
    CHECK(report["rtp"].number(0, 9) == doctest::Approx(1));
    CHECK(report["hit_rate"].number(0, 1) == doctest::Approx(1.0 / 3));
    CHECK(test::mentions(odds_text(strips, paytable), "33.33% (4 of 12 "));
}

} // namespace fourcade::slots
