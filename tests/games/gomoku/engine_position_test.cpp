#include "games/gomoku/engine/position.hpp"

#include "games/gomoku/engine_games.hpp"
#include "games/gomoku/rules/renju.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku::engine {
namespace {

bool agree_on(const Position& one, const Position& other, Side side) {
    bool same = true;
    for (int index = 0; index < force_count; ++index) {
        const auto force = static_cast<Force>(index);
        same = same && one.count(side, force) == other.count(side, force) &&
               one.points(side, force) == other.points(side, force);
    }
    for (const Cell cell : one.empty()) {
        same = same && one.patterns(side, cell) == other.patterns(side, cell) &&
               one.prospect(side, cell) == other.prospect(side, cell);
    }
    return same;
}

bool agree(const Position& one, const Position& other) {
    return one.key() == other.key() && one.mover() == other.mover() && one.empty() == other.empty() &&
           one.empty_count() == other.empty_count() && one.nearby() == other.nearby() &&
           agree_on(one, other, Side::black) && agree_on(one, other, Side::white);
}

/// Mostly black stones, so that Black's shapes cross and crowd one another.
Board black_crowd(Random& random) {
    Board board(9);
    const int density = random.between(20, 45);
    for (const Spot spot : board.empty_points()) {
        if (random.chance(density)) {
            board.put(spot, random.chance(88) ? Side::black : Side::white);
        }
    }
    return board;
}

TEST_CASE("patterns kept up through moves and undos equal those read afresh") {
    Random random(1);
    for (const Rule rule : all_rules) {
        for (const int size : {Board::smallest, 9, 15, largest_board}) {
            Situation now(Board(size), rule, Side::black);
            Position position(now);
            std::vector<Spot> played;
            for (int step = 0; step < 240; ++step) {
                if (position.empty_count() == 0 || (!played.empty() && random.chance(20))) {
                    position.undo();
                    now.board.clear(played.back());
                    played.pop_back();
                } else {
                    played.push_back(random.pick(now.board.empty_points()));
                    position.play(cell_of(played.back()));
                    now.board.put(played.back(), now.to_move);
                }
                now.to_move = opponent(now.to_move);
                REQUIRE_MESSAGE(agree(position, Position(now)), name_of(rule), " size ", size, " step ",
                                step);
            }
        }
    }
}

TEST_CASE("prospects kept up on a crowded board, where long rows and split fours are common, are right") {
    Random random(5);
    for (int trial = 0; trial < 900; ++trial) {
        Situation now(black_crowd(random), all_rules[trial % all_rules.size()], Side::black);
        Position position(now);
        for (int step = 0; step < 4; ++step) {
            const Spot point = random.pick(now.board.empty_points());
            position.play(cell_of(point));
            now.board.put(point, std::exchange(now.to_move, opponent(now.to_move)));
        }
        REQUIRE_MESSAGE(agree(position, Position(now)), "trial ", trial);
    }
}

TEST_CASE("the engine forbids exactly the points that the rules forbid") {
    Random random(2);
    int real_double_threes = 0;
    int false_double_threes = 0;
    int other_fouls = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Board board = black_crowd(random);
        const Position position({board, Rule::renju, Side::black});
        std::vector<Spot> forbidden;
        for (const Cell cell : position.empty()) {
            const bool suspect = position.prospect(Side::black, cell).suspect;
            if (position.allows(Side::black, cell)) {
                false_double_threes += suspect ? 1 : 0;
            } else {
                forbidden.push_back(spot_of(cell));
                ++(suspect ? real_double_threes : other_fouls);
            }
        }
        REQUIRE_MESSAGE(forbidden == fouls_on(board), "trial ", trial);
    }
    CHECK(real_double_threes > 50);
    CHECK(false_double_threes > 50);
    CHECK(other_fouls > 50);
}

TEST_CASE("on a lattice of endless threes, the engine allows no point that the rules forbid") {
    Board board(largest_board);
    for (const Spot spot : board.empty_points()) {
        if ((spot.column + spot.row / 2) % 4 == (spot.row % 2 == 0 ? 0 : 3)) {
            board.put(spot, Side::black);
        }
    }
    const Position position({board, Rule::renju, Side::black});
    int allowed = 0;
    for (const Cell cell : position.empty()) {
        if (position.allows(Side::black, cell)) {
            ++allowed;
            CHECK_FALSE(foul_at(board, spot_of(cell)));
        }
    }
    CHECK(allowed > 0);
}

TEST_CASE("the engine sees a five exactly where the rules give a win") {
    Random random(3);
    for (const Rule rule : all_rules) {
        int fives = 0;
        for (int trial = 0; trial < 40; ++trial) {
            Match match = scattered({9, rule}, 50 + trial % 2, random);
            const Position position(match);
            for (const Cell cell : position.empty()) {
                const bool played = !match.play(spot_of(cell));
                const bool wins = match.ending() == Ending::five;
                fives += wins ? 1 : 0;
                REQUIRE((position.prospect(position.mover(), cell).force == Force::five) == wins);
                if (played) {
                    match.undo();
                }
            }
        }
        CHECK(fives > 10);
    }
}

TEST_CASE("a board too wide for the engine is refused with its limit") {
    const auto open = [] { return Position(Match({.size = largest_board + 1})).size(); };
    CHECK(test::mentions(test::error_of(open), "at most 22x22"));
}

} // namespace
} // namespace fourcade::gomoku::engine
