#include "games/fruit/boards.hpp"
#include "games/fruit/rules/bots.hpp"

#include <doctest/doctest.h>

namespace fourcade::fruit {
namespace {

void replay(Board& board, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        if (board.contains(move.from)) {
            REQUIRE(board.at(move.from) == move.kind);
            board.put(move.from, vacant);
        }
    }
    for (const Move& move : moves) {
        REQUIRE(board.at(move.to) == vacant);
        board.put(move.to, move.kind);
    }
}

TEST_CASE("a run opens on a full 8x8 board of eight kinds, at stage 1") {
    const Run run = start_run(shipped_table(), 3);
    CHECK(run.board.size() == Size{8, 8});
    std::vector<bool> seen(8);
    for (const Point cell : run.board.cells()) {
        seen.at(run.board.at(cell)) = true;
    }
    CHECK(seen == std::vector<bool>(8, true));
    CHECK(run.stage == 1);
    CHECK(run.target() == 200);
    CHECK(run == start_run(shipped_table(), 3));
    CHECK(run.board != start_run(shipped_table(), 4).board);
}

TEST_CASE("the first click highlights the whole group and gives its worth") {
    Run run = prepared_run();
    const Events events = choose(run, in_five);
    REQUIRE(events.size() == 1);
    CHECK(std::get<Highlighted>(events[0]).group.size() == 5);
    CHECK(std::get<Highlighted>(events[0]).worth == 125);
    CHECK(run.board == prepared_run().board);
    CHECK(run.this_stage.score == 0);

    SUBCASE("a click anywhere inside pops it") {
        CHECK(std::get<Popped>(choose(run, {1, 5})[0]).points == 125);
        CHECK(run.this_stage.score == 125);
        CHECK(run.highlight.empty());
    }
    SUBCASE("a click on another group moves it") {
        choose(run, in_pair);
        CHECK(run.highlight == Group{in_pair, {7, 0}});
        CHECK(run.this_stage.score == 0);
    }
    SUBCASE("a lone fruit only wiggles and clears it, however often") {
        CHECK(std::get<Wiggled>(pop_at(run, alone)[0]).cell == alone);
        CHECK(run == prepared_run());
    }
    SUBCASE("a click off the board does nothing") {
        CHECK(choose(run, {8, 0}).empty());
        CHECK(run.highlight.size() == 5);
    }
}

TEST_CASE("a group of n scores 5 n squared") {
    CHECK(shipped_table().worth(2) == 20);
    CHECK(shipped_table().worth(7) == 245);
    CHECK(shipped_table().worth(64) == 20'480);
}

TEST_CASE("after a pop the columns above fall and the others stay") {
    Run run = prepared_run();
    const Board before = run.board;
    pop_at(run, in_five);
    for (int y = 0; y < 5; ++y) {
        CHECK(run.board.at({0, y + 1}) == before.at({0, y}));
        CHECK(run.board.at({1, y + 3}) == before.at({1, y}));
        CHECK(run.board.at({3, y}) == before.at({3, y}));
    }
}

TEST_CASE("reaching the target starts the next stage at once, from nothing") {
    Run run = prepared_run();
    run.stage = 3;
    run.overall.score = 2'000;
    SUBCASE("one short") {
        run.this_stage.score = 474;
        CHECK(find_event<StageCleared>(pop_at(run, in_five)) == nullptr);
        CHECK(run.stage == 3);
    }
    for (const Points start : {475, 599}) {
        Run played = run;
        played.board = prepared_run().board;
        played.this_stage.score = start;
        const auto cleared = std::get<StageCleared>(pop_at(played, in_five).back());
        CHECK(cleared.stage == 3);
        CHECK(cleared.score == start + 125);
        CHECK(played.stage == 4);
        CHECK(played.target() == 800);
        CHECK(played.this_stage.score == 0);
        CHECK(played.overall.score == run.overall.score + 125);
    }
}

TEST_CASE("a cramped board with many kinds still opens with a move") {
    Table cramped = shipped_table();
    cramped.size = {4, 4};
    for (int seed = 0; seed < 300; ++seed) {
        REQUIRE(has_move(start_run(cramped, seed).board));
    }
}

TEST_CASE("over long runs there is always a move, the total adds up and the events tell the whole story") {
    int reshuffles = 0;
    for (int seed = 0; seed < 5; ++seed) {
        Run run = start_run(shipped_table(), seed);
        Random whim(seed);
        Board shown = run.board;
        Points banked = 0;
        for (int turn = 0; turn < 300; ++turn) {
            const Events events = play_turn(Bot::random, run, whim);
            remove(shown, std::get<Popped>(events[0]).group);
            replay(shown, std::get<Fell>(events[1]).moves);
            const auto* reshuffled = find_event<Reshuffled>(events);
            REQUIRE((reshuffled == nullptr) == has_move(shown));
            if (reshuffled != nullptr) {
                replay(shown, reshuffled->moves);
                ++reshuffles;
            }
            if (const auto* cleared = find_event<StageCleared>(events)) {
                banked += cleared->score;
            }
            REQUIRE(shown == run.board);
            REQUIRE(has_move(run.board));
            REQUIRE(run.overall.score == banked + run.this_stage.score);
        }
    }
    CHECK(reshuffles > 0);
}

TEST_CASE("the greedy bot takes the biggest group") {
    Run run = prepared_run();
    Random whim;
    play_turn(Bot::greedy, run, whim);
    CHECK(run.overall.score == 125);
}

TEST_CASE("the planner beats the greedy bot, which beats the random one") {
    const auto total = [](Bot bot) {
        Points sum = 0;
        for (int seed = 0; seed < 30; ++seed) {
            sum += play_trial(bot, shipped_table(), seed).overall.score;
        }
        return sum;
    };
    CHECK(total(Bot::planner) > total(Bot::greedy));
    CHECK(total(Bot::greedy) > total(Bot::random));
}

} // namespace
} // namespace fourcade::fruit
