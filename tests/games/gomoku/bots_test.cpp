#include "games/gomoku/rules/bots.hpp"

#include "games/gomoku/positions.hpp"
#include "games/gomoku/rules/threats.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fourcade::gomoku {
namespace {

/// The shape that Black makes at the `*` of a row that starts at the board's edge.
Shape shape_in(std::string_view row) {
    Board board(15);
    for (int column = 0; column < static_cast<int>(row.size()); ++column) {
        if (row[column] == 'X' || row[column] == 'O') {
            board.put({column, 7}, row[column] == 'X' ? Side::black : Side::white);
        }
    }
    return shapes_at(board, {static_cast<int>(row.find('*')), 7}, Side::black).front();
}

/// Wins less losses for `bot`, which takes each colour in turn.
int lead_of(Bot bot, Bot other, int games) {
    Random random(7);
    int lead = 0;
    for (int index = 0; index < games; ++index) {
        const Side side = Match::side_of_move(index);
        const Match match = side == Side::black ? play_out(bot, other, random) : play_out(other, bot, random);
        if (match.winner()) {
            lead += match.winner() == side ? 1 : -1;
        }
    }
    return lead;
}

TEST_CASE("shapes are read through gaps, and closed by stones and edges") {
    CHECK(shape_in("XX*XX") == Shape::five);
    CHECK(shape_in(".XX*X.") == Shape::open_four);
    CHECK(shape_in("XX*X.") == Shape::four);
    CHECK(shape_in(".XX.*X.") == Shape::four);
    CHECK(shape_in(".X.X*.") == Shape::open_three);
    CHECK(shape_in("O.XX*.O") == Shape::three);
    CHECK(shape_in("..X*..") == Shape::open_two);
    CHECK(shape_in("OX*...") == Shape::two);
    CHECK(shape_in("OXXX*O") == Shape::none);
}

TEST_CASE("a four with an open three is unstoppable, and two open threes nearly so") {
    CHECK(threat_of({Shape::four, Shape::open_three}) == Threat::unstoppable);
    CHECK(threat_of({Shape::open_three, Shape::open_three}) == Threat::double_three);
    CHECK(threat_of({Shape::four, Shape::three}) == Threat::four);
}

TEST_CASE("the pattern bots take a win, block a four and answer an open three") {
    for (const Bot bot : {Bot::greedy, Bot::planner}) {
        for (int seed = 0; seed < 8; ++seed) {
            Random random(seed);
            CHECK(choose_move(bot, replay("a8a1b8b1c8c1d8d1"), random) == point("e8"));
            CHECK(choose_move(bot, replay("a8h1b8i1c8j1d8"), random) == point("e8"));
            const Spot answer = choose_move(bot, replay("h8a1i8o1j8"), random);
            CHECK((answer == point("g8") || answer == point("k8")));
        }
    }
}

TEST_CASE("on a nearly full board that nobody can win, every bot plays on to the draw") {
    for (const Bot bot : {Bot::random, Bot::greedy, Bot::planner}) {
        Match match = drawn_match();
        while (match.move_count() > 222) {
            match.undo();
        }
        Random random(3);
        while (!match.result()) {
            REQUIRE(!match.play(choose_move(bot, match, random)));
        }
        CHECK(match.result() == Result::draw);
    }
}

TEST_CASE("bots vary their play, and repeat it for the same seed") {
    std::set<std::string> games;
    for (int seed = 0; seed < 10; ++seed) {
        Random random(seed % 5);
        games.insert(move_string(play_out(Bot::greedy, Bot::greedy, random)));
    }
    CHECK(games.size() == 5);
}

TEST_CASE("each bot beats the one below it") {
    CHECK(lead_of(Bot::greedy, Bot::random, 10) == 10);
    CHECK(lead_of(Bot::planner, Bot::greedy, 10) >= 4);
}

} // namespace
} // namespace fourcade::gomoku
