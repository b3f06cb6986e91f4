#include "games/fruit/boards.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace fourcade::fruit {
namespace {

std::vector<Kind> sorted_kinds(const Board& board) {
    std::vector<Kind> kinds;
    for (const Point cell : board.cells()) {
        kinds.push_back(board.at(cell));
    }
    std::sort(kinds.begin(), kinds.end());
    return kinds;
}

TEST_CASE("a group is joined by sides, never by corners or round the edge") {
    const Board board = typed_board({"0010", "0101", "0001"});
    CHECK(group_at(board, {0, 0}).size() == 7);
    CHECK(group_at(board, {3, 0}).size() == 1);
    CHECK(group_at(board, {1, 1}).size() == 1);
    CHECK(poppable_groups(board).size() == 2);
}

TEST_CASE("a group lists the nearest cells first") {
    CHECK(group_at(typed_board({"0000"}), {1, 0}) == Group{{1, 0}, {0, 0}, {2, 0}, {3, 0}});
}

TEST_CASE("holes and vacant cells form no group and part others") {
    const Board board = typed_board({"0#0.0", "1#2.1"});
    CHECK(group_at(board, {1, 0}).empty());
    CHECK(group_at(board, {3, 0}).empty());
    CHECK(group_at(board, {-1, 0}).empty());
    CHECK_FALSE(has_move(board));
}

TEST_CASE("columns fall in order, past holes, and stay short without a refill") {
    Board board = typed_board({"13", "2#", "..", ".4"});
    const std::vector<Move> moves = let_fall(board);
    CHECK(board == typed_board({"..", ".#", "13", "24"}));
    CHECK(moves == std::vector<Move>{{{0, 1}, {0, 3}, 2}, {{0, 0}, {0, 2}, 1}, {{1, 0}, {1, 2}, 3}});
}

TEST_CASE("new fruit queues above its column and leaves holes alone") {
    Board board = typed_board({".#", ".1", "01"});
    Random random(1);
    const std::vector<Move> moves = refill(board, 1, random);
    CHECK(board == typed_board({"0#", "01", "01"}));
    CHECK(moves == std::vector<Move>{{{0, -1}, {0, 1}, 0}, {{0, -2}, {0, 0}, 0}});
}

TEST_CASE("a reshuffle keeps the fruit and always leaves a move, even with a single pair") {
    const Board dead = typed_board({"01#2", "3456", ".780"});
    for (int seed = 0; seed < 300; ++seed) {
        Board board = dead;
        Board replayed = dead;
        Random random(seed);
        for (const Move& move : reshuffle(board, random)) {
            REQUIRE(move.kind == dead.at(move.from));
            replayed.put(move.to, move.kind);
        }
        REQUIRE(has_move(board));
        REQUIRE(sorted_kinds(board) == sorted_kinds(dead));
        REQUIRE(board.at({0, 2}) == vacant);
        REQUIRE(replayed == board);
    }
}

TEST_CASE("a reshuffle with nothing to pair ends all the same") {
    Board board = typed_board({"01", "23"});
    Random random(1);
    CHECK(reshuffle(board, random).size() == 4);
    CHECK(sorted_kinds(board) == std::vector<Kind>{0, 1, 2, 3});
}

} // namespace
} // namespace fourcade::fruit
