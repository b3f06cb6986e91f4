#include "core/random.hpp"
#include "games/gomoku/positions.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

/// Judges the whole board afresh, where the game looks only around the last stone.
bool has_five(const Board& board, Side side) {
    for (int index = 0; index < board.area(); ++index) {
        for (const Spot step : directions) {
            const Spot start{index % board.size(), index / board.size()};
            int length = 0;
            while (board.at(start.along(step, length)) == side) {
                ++length;
            }
            if (length >= 5) {
                return true;
            }
        }
    }
    return false;
}

/// Black plays `line` while White scatters stones elsewhere.
Match black_plays(const Line& line) {
    Match match;
    const int far_row = line.front().row < 7 ? 14 : 0;
    for (const Spot point : line) {
        REQUIRE(!match.play(point));
        match.play({match.move_count(), far_row});
    }
    return match;
}

TEST_CASE("two players alternate on a 15x15 board, Black first") {
    Match match;
    CHECK(match.board().empty_points().size() == 225);
    CHECK(match.to_move() == Side::black);
    match.play(point("h8"));
    CHECK(match.to_move() == Side::white);
    match.play(point("i9"));
    CHECK(match.to_move() == Side::black);
    CHECK(match.board().at(point("h8")) == Side::black);
    CHECK(match.board().at(point("i9")) == Side::white);
}

TEST_CASE("a refused move changes nothing") {
    Match match = replay("h8i9");
    const Match before = match;
    CHECK(match.play(point("h8")) == Refusal::taken);
    CHECK(match.play(point("i9")) == Refusal::taken);
    CHECK(match.play({15, 0}) == Refusal::off_board);
    CHECK(match.play({0, -1}) == Refusal::off_board);
    CHECK(match == before);

    Match won = replay(black_wins);
    CHECK(won.play(point("a1")) == Refusal::game_over);
    CHECK(won == replay(black_wins));
}

TEST_CASE("five in a row win wherever they fit, in every direction") {
    const Board board(15);
    int lines = 0;
    for (const Spot start : board.empty_points()) {
        for (const Spot step : directions) {
            if (!board.contains(start.along(step, 4))) {
                continue;
            }
            const Line line{start, start.along(step, 1), start.along(step, 2), start.along(step, 3),
                            start.along(step, 4)};
            const Match match = black_plays(line);
            CHECK(match.result() == Result::black);
            CHECK(match.winning_lines() == std::vector<Line>{line});
            ++lines;
        }
    }
    CHECK(lines == 572);
}

TEST_CASE("White can win too") {
    CHECK(replay(white_wins).result() == Result::white);
    CHECK(replay(white_wins).winner() == Side::white);
}

TEST_CASE("mixed colours, a gap, or a line that wraps round the edge do not win") {
    CHECK(!replay("a8b8c8d8e8f8g8").result());
    CHECK(!replay("a8e8b8a1c8c1d8e1f8").result());
    CHECK(!replay("a8a1b8c1c8e1d8g1f8").result());
    CHECK(!replay("m8a1n8c1o8e1a7g1b7").result());
}

TEST_CASE("six in a row win under freestyle, and the whole line is shown") {
    const Match match = replay(six_in_a_row);
    CHECK(match.result() == Result::black);
    CHECK(match.winning_lines().at(0).size() == 6);
}

TEST_CASE("one stone can complete two lines") {
    CHECK(replay(two_lines).winning_lines().size() == 2);
}

TEST_CASE("a full board is a draw, and not a stone sooner") {
    Match match = drawn_match();
    CHECK(match.move_count() == 225);
    CHECK(match.result() == Result::draw);
    CHECK(!match.winner());
    match.undo();
    CHECK(!match.result());
}

TEST_CASE("five made with the last empty point is a win, not a draw") {
    const Match match = replay("a5a4b5b4c5e4d5c3c4d3d4a2a3b2b3e2e3c1c2d1d2e1a1b1e5", {.size = 5});
    CHECK(match.board().empty_points().empty());
    CHECK(match.result() == Result::black);
}

TEST_CASE("undo takes back one stone at a time, out of a win and down to the empty board") {
    Match match = replay(black_wins);
    for (int left = 8; left >= 0; --left) {
        const Spot last = match.moves().back();
        const Move move = match.undo().value_or(Move{{-1, -1}});
        CHECK(move.point == last);
        CHECK(move.side == (left % 2 == 0 ? Side::black : Side::white));
        CHECK(match.to_move() == move.side);
        CHECK(match == replay(black_wins.substr(0, 2 * left)));
        CHECK(!match.result());
    }
    CHECK(!match.undo());
    CHECK(match == Match());
}

TEST_CASE("a line through an undone stone does not win") {
    Match match = replay("h8a1i8c1k8e1j8");
    match.undo();
    match.play(point("l8"));
    CHECK(!match.result());
}

TEST_CASE("after any mix of moves and undos, the result agrees with a fresh look at the board") {
    Random random(1);
    int wins = 0;
    for (const int size : {5, 7, 15, 20}) {
        Match match({.size = size});
        for (int step = 0; step < 600; ++step) {
            if (match.result() || random.chance(20)) {
                match.undo();
            } else {
                match.play(random.pick(match.board().empty_points()));
            }
            REQUIRE((match.result() == Result::black) == has_five(match.board(), Side::black));
            REQUIRE((match.result() == Result::white) == has_five(match.board(), Side::white));
            wins += match.winner() ? 1 : 0;
        }
    }
    CHECK(wins > 20);
}

} // namespace
} // namespace fourcade::gomoku
