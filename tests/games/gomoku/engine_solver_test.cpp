#include "games/gomoku/engine/solver.hpp"

#include "games/gomoku/engine/puzzles.hpp"
#include "games/gomoku/engine_games.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"
#include "tools/lab/puzzle_maker.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace fourcade::gomoku::engine {
namespace {

constexpr Limits brief{.nodes = 4000};

bool wins_by_the_rules(Match match, const std::vector<Spot>& line) {
    const Side winner = match.to_move();
    return std::none_of(line.begin(), line.end(), [&](Spot move) { return match.play(move).has_value(); }) &&
           match.winner() == winner;
}

/// Whether, after the win's first move, each reply that the rules allow still loses in time.
bool beats_every_reply(Match match, const Win& win) {
    match.play(win.line.front());
    for (const Spot reply : match.board().empty_points()) {
        if (match.play(reply)) {
            continue;
        }
        const auto rest = match.result() ? std::nullopt : solve_within(match, win.moves - 1, brief);
        if (!rest || !wins_by_the_rules(match, rest->line)) {
            return false;
        }
        match.undo();
    }
    return true;
}

TEST_CASE("a claimed win stands against every reply, under each rule") {
    Random random(5);
    for (const Rule rule : all_rules) {
        for (int proved = 0; proved < 12;) {
            const int stones = random.between(14, 30);
            const Match match = scattered({9, rule}, stones, random);
            const std::optional<Win> win = solve_within(match, 6, brief.part(4));
            if (win && win->moves > 2) {
                ++proved;
                INFO(name_of(rule), " ", move_string(match));
                CHECK(wins_by_the_rules(match, win->line));
                CHECK(beats_every_reply(match, *win));
            }
        }
    }
}

TEST_CASE("the solver counts the winner's stones, and claims nothing in a quiet position") {
    const auto length = [](std::string_view black, std::string_view white) {
        return solve(with_stones(Rule::freestyle, black, white, Side::black), brief).value_or(Win{}).moves;
    };
    CHECK(length("a1b1c1d1", "h8") == 1);
    CHECK(length("h8i8j8", "a1") == 2);
    CHECK(length("f8g8h9h10", "a1") == 3);
    CHECK(length("h8", "i9") == 0);
    CHECK(length("", "") == 0);
    CHECK(length("h8i8j8", "b2c2d2e2") == 0);
}

TEST_CASE("under renju, White wins by a four whose block is forbidden") {
    const auto length = [](Rule rule) {
        return solve_within(with_stones(rule, "f8g8h9h10c3", "d4e5f6", Side::white), 2, brief)
            .value_or(Win{})
            .moves;
    };
    CHECK(length(Rule::renju) == 2);
    CHECK(length(Rule::freestyle) == 0);
}

TEST_CASE("the judge accepts any winning move, slow and quiet ones too, and refutes the rest") {
    const Match three = with_stones(Rule::freestyle, "h8i8j8", "a1o1", Side::black);
    for (const Spot end : points_named("g8k8")) {
        const Verdict verdict = judge(three, end, 2, brief);
        CHECK((verdict.wins && verdict.moves_left == 1));
    }
    const Verdict waste = judge(three, point("a15"), 30, brief);
    CHECK_FALSE(waste.wins);
    CHECK((waste.reply == point("g8") || waste.reply == point("k8")));

    const Match two_threes = with_stones(Rule::freestyle, "h8i8j8c3d3e3", "a1o1", Side::black);
    CHECK_FALSE(judge(two_threes, point("o15"), 2, brief).wins);
    CHECK(judge(two_threes, point("o15"), 3, brief).moves_left == 2);

    const Verdict five =
        judge(with_stones(Rule::freestyle, "a1b1c1d1", "", Side::black), point("e1"), 1, brief);
    CHECK((five.wins && !five.reply));
}

TEST_CASE("the sixty puzzles differ, rise from a win in two, and are each proved again") {
    const std::vector<Puzzle> puzzles = load_puzzles(test::shipped_assets());
    REQUIRE(puzzles.size() == 60);
    CHECK(puzzles.front().win_in == 2);
    CHECK(puzzles.back().win_in == 7);
    std::set<std::string> starts;
    int previous = 0;
    for (const Puzzle& puzzle : puzzles) {
        INFO("puzzle ", puzzle.id);
        CHECK(starts.insert(move_string(puzzle.start)).second);
        CHECK(puzzle.win_in >= std::exchange(previous, puzzle.win_in));
        const Win win = solve_within(puzzle.start, puzzle.win_in, {.nodes = judge_nodes}).value_or(Win{});
        CHECK(win.moves == puzzle.win_in);
        CHECK(wins_by_the_rules(puzzle.start, win.line));
        const Verdict verdict =
            judge(puzzle.start, puzzle.solution.front(), puzzle.win_in, {.nodes = judge_nodes});
        CHECK(verdict.moves_left == puzzle.win_in - 1);
    }
}

TEST_CASE("no puzzle is still won after a move that does nothing") {
    CHECK(lab::wins_after_a_pass(with_stones(Rule::freestyle, "h8i8j8c3d3e3", "a1o1")));
    for (const Puzzle& puzzle : load_puzzles(test::shipped_assets())) {
        CHECK_MESSAGE(!lab::wins_after_a_pass(puzzle.start), "puzzle ", puzzle.id);
    }
}

TEST_CASE("a wrong puzzle is refused with its place and cause") {
    const auto error_in = [](std::string_view moves, std::string_view solution) {
        const Json puzzle = Json::object(
            {{"id", "1"}, {"rule", "freestyle"}, {"size", 15}, {"moves", moves}, {"solution", solution}});
        return test::error_of([&] {
            read_puzzles(Field::of(Json::object({{"puzzles", Json::array({puzzle})}}), "puzzles.json"));
        });
    };
    CHECK(error_in("h8a1i8a3j8a5", "k8l8g8") == "no error");
    CHECK(test::mentions(error_in("h8a1i8a3j8a5", "k8l8"), "does not end in five"));
    CHECK(test::mentions(error_in("h8h8", "k8"), "puzzles[0].moves"));
}

} // namespace
} // namespace fourcade::gomoku::engine
