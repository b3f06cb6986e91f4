#include "games/gomoku/engine/search.hpp"

#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "games/gomoku/engine/swap2.hpp"
#include "games/gomoku/engine_games.hpp"
#include "games/gomoku/rules/bots.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <thread>

namespace fourcade::gomoku::engine {
namespace {

constexpr Limits brief{.nodes = 3000};
constexpr std::string_view quiet_opening = "h8i9j10";

bool is_among(Spot move, std::string_view names) {
    const std::vector<Spot> points = points_named(names);
    return std::find(points.begin(), points.end(), move) != points.end();
}

Review review(const Match& match, const Limits& limits) {
    Reviewer reviewer(match);
    while (reviewer.remaining() > 0) {
        reviewer.advance(limits);
    }
    return reviewer.findings();
}

TEST_CASE("the engine makes five before it blocks, and blocks a four before a three") {
    const auto move_for = [](std::string_view black, std::string_view white) {
        return hint(with_stones(Rule::freestyle, black, white, Side::black), brief);
    };
    CHECK(move_for("a1b1c1d1", "h8i8j8k8") == point("e1"));
    CHECK(move_for("f3g3h3", "a8b8c8d8h12i12j12") == point("e8"));
    CHECK(is_among(move_for("a1c2", "h8i8j8"), "g8k8"));
}

TEST_CASE("the engine takes six in a row for a win only where the rule does") {
    for (const Rule rule : all_rules) {
        for (const Side side : {Side::black, Side::white}) {
            const std::array<std::string_view, 2> stones{"a8b8c8e8f8", "a1c1e1g1"};
            const bool black = side == Side::black;
            const Match match = with_stones(rule, stones[black ? 0 : 1], stones[black ? 1 : 0], side);
            const bool six_wins = rule == Rule::freestyle || (rule == Rule::renju && !black);
            CHECK((search(match, brief).score == won - 1) == six_wins);
        }
    }
}

TEST_CASE("when Black's only block is forbidden, the engine soon gives a legal move and knows it has lost") {
    const Match match = forbidden_block();
    REQUIRE(match.refusal(point("h8")) == Refusal::forbidden);
    const Choice choice = search(match, {});
    CHECK_FALSE(match.refusal(spot_of(choice.move)));
    CHECK(choice.score <= -decided);
    CHECK(choice.nodes < 1000);
}

TEST_CASE("on a nearly full board that nobody can win, the engine moves at once, to a draw") {
    Match match = drawn_match().after(219);
    while (!match.result()) {
        const Choice choice = search(match, {});
        CHECK(choice.nodes < 1000);
        REQUIRE_FALSE(match.play(spot_of(choice.move)));
    }
    CHECK(match.result() == Result::draw);
}

TEST_CASE(
    "however crowded the board and small the budget, the engine's move is legal and within the budget") {
    // A four and its block are put down together.
    constexpr int overrun = 2;
    Random random(4);
    for (int trial = 0; trial < 150; ++trial) {
        const int size = random.between(Board::smallest, 11);
        const int stones = random.below(size * size);
        const Match match = scattered({size, all_rules[trial % all_rules.size()]}, stones, random);
        const int nodes = random.below(500);
        const Choice choice = search(match, {.nodes = nodes});
        REQUIRE_MESSAGE(!match.refusal(spot_of(choice.move)), "trial ", trial);
        CHECK(choice.nodes <= nodes + overrun);
    }
}

TEST_CASE("a win that the search announces comes, against its best defence and against chance ones") {
    Random random(6);
    int announced = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Match start = scattered({9, all_rules[trial % all_rules.size()]}, 12 + trial % 13, random);
        const int score = search(start, brief).score;
        if (score < decided) {
            continue;
        }
        announced += won - score > 5 ? 1 : 0;
        Match match = start;
        while (!match.result()) {
            const bool strays = match.to_move() != start.to_move() && random.chance(30);
            match.play(strays ? spot_of(random.pick(sensible_moves(Position(match))))
                              : hint(match, {.nodes = 50'000}));
        }
        REQUIRE_MESSAGE(match.winner() == start.to_move(), "trial ", trial);
    }
    CHECK(announced > 20);
}

TEST_CASE("polishing makes some wins shorter, and none longer") {
    Random random(7);
    int improved = 0;
    for (int trial = 0; trial < 80; ++trial) {
        const Match match = scattered({9}, 14 + trial % 11, random);
        if (const int first = search(match, brief).score; first >= decided) {
            const int polished = search(match, {.nodes = 20'000}, {.polishes = true}).score;
            CHECK(polished >= first);
            improved += polished > first ? 1 : 0;
        }
    }
    CHECK(improved > 0);
}

TEST_CASE("when only the move matters, the search ends once every other is known to lose") {
    // Of the two blocks, k8 leaves White a four and a three at g8.
    const Match match = with_stones(Rule::freestyle, "a1o1a15o15c1", "h8i8j8g9g10", Side::black);
    REQUIRE(sensible_moves(Position(match)).size() == 2);
    const Choice choice = search(match, {.nodes = 100'000}, {.needs_score = false});
    CHECK(spot_of(choice.move) == point("g8"));
    CHECK(choice.nodes < 1000);
}

TEST_CASE("stopped at any point, the search does not keep a move that it has seen to lose") {
    Random random(8);
    int changes_of_mind = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Match match = scattered({9}, 10 + trial % 11, random);
        Position position(match);
        const Cell first_thought = search(match, {.nodes = 1}).move;
        for (const int nodes : {30, 100, 300}) {
            Memory memory(100'000);
            const Choice choice = search(position, memory, {.nodes = nodes});
            const auto is_seen_to_lose = [&](Cell move) {
                const std::optional<Finding> reply = memory.find(position.key_after(move));
                return reply && reply->score >= decided && reply->bound != Finding::Bound::at_most;
            };
            const bool all_lose = std::ranges::all_of(sensible_moves(position), is_seen_to_lose);
            changes_of_mind += is_seen_to_lose(first_thought) && choice.move != first_thought ? 1 : 0;
            CHECK_MESSAGE((all_lose || choice.score <= -decided || !is_seen_to_lose(choice.move)), "trial ",
                          trial);
        }
    }
    CHECK(changes_of_mind > 0);
}

TEST_CASE("threads with no limit find a win, and all stop") {
    const Choice win = search(replay("f8a1g8o1h9a15h10o15"), {.threads = 4});
    CHECK(win.score >= decided);
    CHECK(search(replay("f8a1g8o1h9a15h10o15" + point_name(spot_of(win.move), 15)), {}).score <= -decided);
}

TEST_CASE("a limit in nodes gives the same answer every time") {
    const Choice first = search(replay(quiet_opening), brief);
    const Choice second = search(replay(quiet_opening), brief);
    CHECK(first.depth > 1);
    CHECK((first.move == second.move && first.score == second.score && first.nodes == second.nodes));
}

TEST_CASE("once stopped, each call does no more work, and still answers legally") {
    const StopFlag stop = true;
    const Limits stopped{.stop = &stop};
    const Match match = replay(quiet_opening);
    const Choice choice = search(match, stopped);
    CHECK(choice.nodes == 0);
    CHECK_FALSE(match.refusal(spot_of(choice.move)));
    CHECK_FALSE(solve(match, stopped));
    CHECK_FALSE(judge(match, point("g7"), 30, stopped).wins);
    CHECK(review(match, stopped).positions.size() == 4);
    CHECK(propose_opening({}, 1, stopped).size() == 3);
}

TEST_CASE("a search with no other limit ends on the stop flag, or on the clock") {
    const Match match = replay(quiet_opening);
    StopFlag stop = false;
    Spot move;
    std::thread thinker([&] { move = hint(match, {.stop = &stop}); });
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    stop = true;
    thinker.join();
    CHECK_FALSE(match.refusal(move));
    CHECK_FALSE(match.refusal(hint(match, {.milliseconds = 10})));
}

TEST_CASE("swap2 openings are legal, varied and about level") {
    std::set<std::string> openings;
    for (int seed = 0; seed < 6; ++seed) {
        Match match({.rule = all_rules[seed % all_rules.size()]});
        for (const Spot stone : propose_opening(match.setup(), seed, {.nodes = swap2_nodes})) {
            REQUIRE_FALSE(match.play(stone));
        }
        CHECK(match.move_count() == 3);
        CHECK(std::abs(search(match, brief).score) < 125);
        openings.insert(move_string(match));
    }
    CHECK(openings.size() == 6);
}

TEST_CASE("in swap2 the engine takes the better colour") {
    CHECK(choose_colour(replay("h8a1i8"), brief) == Side::black);
    CHECK(choose_colour(replay("a1h8o15"), brief) == Side::white);
}

TEST_CASE("warnings name each four and open three, the fours first, with their stones") {
    const std::vector<Warning> found =
        warnings(with_stones(Rule::freestyle, "o1", "a1b1c1d1h8i8k8", Side::black));
    REQUIRE(found.size() == 2);
    CHECK((found[0].danger == Danger::four && found[0].point == point("e1") && found[0].stones.size() == 4));
    CHECK((found[1].danger == Danger::three && found[1].point == point("j8")));
    CHECK(found[1].stones == points_named("i8h8k8"));
}

TEST_CASE("nothing warns of a closed three, or of a point forbidden to Black") {
    CHECK(warnings(with_stones(Rule::freestyle, "h8i8j8", "g8", Side::white)).empty());
    const auto double_four = [](Rule rule) {
        return warnings(with_stones(rule, "e8f8g8h9h10h11", "d8h12", Side::white));
    };
    CHECK(double_four(Rule::freestyle).size() == 1);
    CHECK(double_four(Rule::renju).empty());
}

TEST_CASE("a review marks the move that let a three through, and shows the block") {
    const Match match = replay("a1h8h9i8i9j8a3k8g8l8");
    const Review found = review(match, brief);
    REQUIRE(found.positions.size() == 11);
    CHECK(found.losing_move == 6);
    CHECK(is_among(found.positions[6].best.value_or(Spot{}), "g8k8"));
    CHECK_FALSE(found.positions[6].winner);
    CHECK(found.positions[7].winner == Side::white);
    CHECK((found.positions.back().black_chances == 0 && !found.positions.back().best));
}

TEST_CASE("in a review, no move of the loser's undoes a proved win") {
    int lost_positions = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Match match = play_out(Bot::greedy, Bot::greedy, random);
        const std::vector<Assessment> positions = review(match, {.nodes = 600}).positions;
        for (int index = 0; index < match.move_count(); ++index) {
            if (positions[index].winner == opponent(match.mover(index))) {
                ++lost_positions;
                CHECK(positions[index + 1].winner == positions[index].winner);
            }
        }
    }
    CHECK(lost_positions > 20);
}

TEST_CASE("a review judges a resigned game by its stones, and finds no losing move in it or in a draw") {
    Match resigned = replay(quiet_opening);
    resigned.declare(Result::white, Ending::resignation);
    const Review found = review(resigned, brief);
    const Assessment& end = found.positions.back();
    CHECK_FALSE(found.losing_move);
    CHECK((!end.winner && !end.best && end.black_chances > 0));
    CHECK_FALSE(review(drawn_match(), {.nodes = 10}).losing_move);
}

} // namespace
} // namespace fourcade::gomoku::engine
