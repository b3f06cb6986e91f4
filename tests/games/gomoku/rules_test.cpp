// How the three rules differ.
#include "core/random.hpp"
#include "games/gomoku/positions.hpp"
#include "games/gomoku/rules/renju.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace fourcade::gomoku {
namespace {

/// What a black stone on h8 would be.
std::string_view verdict(std::string_view black, std::string_view white = "") {
    const std::optional<Foul> foul = foul_at(with_stones(Rule::renju, black, white).board(), point("h8"));
    return foul ? name_of(*foul) : "legal";
}

Board with_black(Board board, Spot stone) {
    board.put(stone, Side::black);
    return board;
}

bool has_run(const Board& board, Spot stone, bool longer) {
    return std::any_of(directions.begin(), directions.end(), [&](Spot step) {
        const std::size_t length = board.run_through(stone, step).size();
        return longer ? length > 5 : length == 5;
    });
}

/// The empty points that would give `stone` a run of this length, as steps from it.
std::vector<int> completions(Board& board, Spot stone, Spot step, std::size_t length) {
    std::vector<int> found;
    for (int steps = -4; steps <= 4; ++steps) {
        if (const Spot next = stone.along(step, steps); board.contains(next) && !board.at(next)) {
            board.put(next, Side::black);
            const Line run = board.run_through(stone, step);
            if (run.size() == length && std::count(run.begin(), run.end(), next) > 0) {
                found.push_back(steps);
            }
            board.clear(next);
        }
    }
    return found;
}

/// The definitions word for word, with none of the short cuts that the rules take.
bool forbidden_by_definition(const Board& before, Spot stone) {
    Board board = with_black(before, stone);
    if (has_run(board, stone, false) || has_run(board, stone, true)) {
        return !has_run(board, stone, false);
    }
    std::set<std::set<int>> fours;
    for (const Spot step : directions) {
        for (const int steps : completions(board, stone, step, 5)) {
            std::set<int> four;
            for (const Spot member : with_black(board, stone.along(step, steps)).run_through(stone, step)) {
                if (board.at(member)) {
                    four.insert(member.row * board.size() + member.column);
                }
            }
            fours.insert(four);
        }
    }
    const auto holds_three = [&](Spot step) {
        const std::vector<int> nexts = completions(board, stone, step, 4);
        return std::any_of(nexts.begin(), nexts.end(), [&](int steps) {
            const Spot next = stone.along(step, steps);
            Board later = with_black(board, next);
            return completions(later, stone, step, 5).size() == 2 && !has_run(later, next, false) &&
                   !forbidden_by_definition(board, next);
        });
    };
    return fours.size() > 1 || std::count_if(directions.begin(), directions.end(), holds_three) > 1;
}

TEST_CASE(
    "six in a row win under freestyle, play on under standard, and are forbidden to Black under renju") {
    CHECK(replay(six_in_a_row).result() == Result::black);

    const Match standard = replay(six_in_a_row, {.rule = Rule::standard});
    CHECK(!standard.result());
    CHECK(standard.overline().size() == 6);

    Match renju = replay(six_in_a_row, {.rule = Rule::renju}).after(10);
    const Match before = renju;
    CHECK(renju.forbidden_points() == std::vector{point("d8")});
    CHECK(renju.play(point("d8")) == Refusal::forbidden);
    CHECK(renju == before);
    CHECK(verdict("e8f8g8i8j8") == "overline");
}

TEST_CASE("White's six win under renju, but not under standard") {
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        Match match = with_stones(rule, "", "e8f8g8i8j8", Side::white);
        CHECK(!match.play(point("h8")));
        CHECK((match.result() == Result::white) == (rule != Rule::standard));
    }
}

TEST_CASE("exactly five win whatever else the stone makes") {
    for (const Rule rule : {Rule::standard, Rule::renju}) {
        for (const std::string besides : {"e8f8g8i8j8", "f8g8f6g7", "e8f8g8e5f6g7"}) {
            Match match = with_stones(rule, "h9h10h11h12" + besides);
            CHECK(!match.play(point("h8")));
            CHECK(match.result() == Result::black);
            CHECK(match.winning_lines().size() == 1);
        }
    }
}

TEST_CASE("two fours are forbidden, also on one line, but an open four is one") {
    CHECK(verdict("e8f8g8h9h10h11") == "double-four");
    CHECK(verdict("e8f8g8h9h10h11", "d8h12") == "double-four");
    CHECK(verdict("e8g8i8k8") == "double-four");
    CHECK(verdict("e8f8i8k8l8") == "double-four");
    CHECK(verdict("d8e8f8j8k8l8") == "double-four");
    CHECK(verdict("e8f8g8") == "legal");
    // The row could only ever be six.
    CHECK(verdict("e8f8g8j8h9h10h11", "d8") == "legal");
}

TEST_CASE("two open threes are forbidden, with or without gaps or a four beside them") {
    CHECK(verdict("f8g8h9h10") == "double-three");
    CHECK(verdict("e8f8h9h11") == "double-three");
    CHECK(verdict("f8g8h9h10e5f6g7") == "double-three");
    CHECK(verdict("e8f8g8h9h10") == "legal");
    CHECK(verdict("f8g8") == "legal");
}

TEST_CASE("a three that cannot become a legal straight four does not count") {
    CHECK(verdict("g8i8h9h10") == "double-three");
    CHECK(verdict("g8i8h9h10", "f8") == "legal");
    CHECK(verdict("g8i8h9h10", "e8k8") == "legal");
    CHECK(verdict("g8i8h9h10d8l8") == "legal");
    // The three f8 h8 i8 needs g8.
    CHECK(verdict("f8i8h9h10") == "double-three");
    CHECK(verdict("f8i8h9h10g3g4g5g6g7") == "legal");
    CHECK(verdict("f8i8h9h10g5g6g7") == "legal");
    CHECK(verdict("f8i8h9h10g4g5g6g7") == "legal");
}

TEST_CASE("on crowded boards the forbidden points are those of the definitions") {
    Random random(6);
    std::size_t fouls = 0;
    for (int round = 0; round < 60; ++round) {
        Board board(9);
        for (const Spot spot : board.empty_points()) {
            if (const int draw = random.below(100); draw < 36) {
                board.put(spot, draw < 30 ? Side::black : Side::white);
            }
        }
        std::vector<Spot> expected = board.empty_points();
        std::erase_if(expected, [&board](Spot spot) { return !forbidden_by_definition(board, spot); });
        CHECK(fouls_on(board) == expected);
        fouls += expected.size();
    }
    CHECK(fouls > 100);
}

TEST_CASE("a lattice on which every three leads to more threes is still judged") {
    Board board(Board::largest);
    for (const Spot spot : board.empty_points()) {
        if ((spot.column + spot.row / 2) % 4 == (spot.row % 2 == 0 ? 0 : 3)) {
            board.put(spot, Side::black);
        }
    }
    CHECK(!fouls_on(board).empty());
}

TEST_CASE("only Black, and only under renju, has forbidden points") {
    CHECK(!with_stones(Rule::renju, "", "f8g8h9h10", Side::white).refusal(point("h8")));
    CHECK(!with_stones(Rule::renju, "f8g8h9h10", "", Side::white).refusal(point("h8")));
    CHECK(!with_stones(Rule::standard, "f8g8h9h10").refusal(point("h8")));
    CHECK(with_stones(Rule::standard, "f8g8h9h10").forbidden_points().empty());
}

TEST_CASE("a point is forbidden even when it is the only block, and is freed when a three is closed") {
    CHECK(with_stones(Rule::renju, "f8g8h9h10c3", "d4e5f6g7").refusal(point("h8")) == Refusal::forbidden);
    Match match = with_stones(Rule::renju, "f8g8h9h10", "", Side::white);
    match.play(point("e8"));
    CHECK(!match.refusal(point("h8")));
}

TEST_CASE("in a record a forbidden stone stands and loses, and can be taken back") {
    Match match = replay(six_in_a_row, {.rule = Rule::renju});
    CHECK(match.result() == Result::white);
    CHECK(match.ending() == Ending::foul);
    match.undo();
    CHECK(!match.result());
}

TEST_CASE("the game is drawn when Black has only forbidden points left") {
    std::vector<Move> stones;
    for (const Spot spot : Board(6).empty_points()) {
        if (spot != Spot{2, 0}) {
            const bool black = spot.row == 0 || (spot.column + 2 * spot.row) / 2 % 2 == 0;
            stones.push_back({spot, black ? Side::black : Side::white});
        }
    }
    CHECK(Match({6, Rule::renju}, stones, Side::black).result() == Result::draw);
    CHECK(!Match({6, Rule::renju}, stones, Side::white).result());
}

TEST_CASE("five win in the far corner of every offered board, under every rule") {
    for (const int size : board_sizes) {
        for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
            Match match({size, rule});
            CHECK(match.refusal({size, 0}) == Refusal::off_board);
            for (int step = 1; step <= winning_length; ++step) {
                match.play({size - step, size - step});
                match.play({2 * step, 0});
            }
            CHECK(match.result() == Result::black);
        }
    }
}

} // namespace
} // namespace fourcade::gomoku
