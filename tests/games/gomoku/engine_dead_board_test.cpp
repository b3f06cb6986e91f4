#include "games/gomoku/engine/search.hpp"
#include "games/gomoku/positions.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku::engine {

TEST_CASE("with 45 points left and no five to be made, the engine does not think") {
    // Each row of five in the drawn game has both colours, and keeps them if these stones are left out.
    std::vector<Move> stones = drawn_match().stones();
    std::erase_if(stones, [](Move stone) { return (stone.point.column + 2 * stone.point.row) % 5 == 0; });
    const Match match({}, stones, Side::black);
    REQUIRE(match.board().empty_points().size() == 45);
    const Choice choice = search(match, {.nodes = 10'000});
    CHECK_FALSE(match.refusal(spot_of(choice.move)));
    CHECK(choice.nodes < 100);
}

} // namespace fourcade::gomoku::engine
