#include "tools/match/openings.hpp"

#include "games/gomoku/engine/search.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fourcade::gomoku::match {
namespace {

TEST_CASE("openings have three to six stones, and are level by a search that did not choose them") {
    std::set<int> lengths;
    for (int seed = 0; seed < 4; ++seed) {
        const Match opening = level_opening({.rule = static_cast<Rule>(seed % 3)}, seed);
        lengths.insert(opening.move_count());
        CHECK(std::abs(engine::search(opening, {.nodes = 30'000}).score) < 200);
    }
    CHECK(lengths == std::set{3, 4, 5, 6});
}

TEST_CASE("a file of openings may have comments, capitals, spaces, blank lines and any line end") {
    const std::vector<Match> clean = read_openings("h8i9\nc3\n", {});
    CHECK(clean == std::vector{replay("h8i9"), replay("c3")});
    CHECK(read_openings("\xEF\xBB\xBF# two\r\n\r\n H8 I9\t# first\rc3", {}) == clean);
}

TEST_CASE("a wrong opening is refused with its line") {
    const auto error_for = [](std::string_view text) {
        return test::error_of([&] { read_openings(text, {}); });
    };
    CHECK(test::mentions(error_for("h8\n\nh8h8"), "line 3"));
    CHECK(test::mentions(error_for("a1a2b1b2c1c2d1d2e1"), "already over"));
    CHECK(test::mentions(error_for("# nothing"), "no openings"));
}

} // namespace
} // namespace fourcade::gomoku::match
