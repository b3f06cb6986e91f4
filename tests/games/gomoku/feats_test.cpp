#include "games/gomoku/rules/feats.hpp"

#include "games/gomoku/positions.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

using Feats = std::vector<std::string_view>;

TEST_CASE("only a finished game counts, by how it ended") {
    CHECK(feats_of(replay("h8i9")).empty());
    CHECK(feats_of(replay(black_wins)) == Feats{"games"});
    CHECK(feats_of(replay(white_wins)) == Feats{"games", "white-wins"});
    CHECK(feats_of(replay("a1o1b2o3c3o5d4o7e5")) == Feats{"games", "diagonals"});
}

TEST_CASE("a long game counts once it is over") {
    Match match = drawn_match();
    CHECK(feats_of(match) == Feats{"games", "long-games"});
    match.undo();
    CHECK(feats_of(match).empty());
}

} // namespace
} // namespace fourcade::gomoku
