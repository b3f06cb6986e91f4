#include "games/fruit/view/stall/board_view.hpp"

#include "games/fruit/boards.hpp"
#include "games/fruit/rules/bots.hpp"
#include "games/fruit/view/layout.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace fourcade::fruit {
namespace {

constexpr int step_ms = 16;

struct Stall {
    explicit Stall(Run start, bool lavish = true)
        : run(std::move(start)),
          view(timeline, random, {"fruit/", stall_window, cell_size, lavish}, run.board, run.table.kinds) {}

    void click(Point cell) { view.act_out(choose(run, cell)); }
    bool is_home(Point cell) const { return view.fruit_at(cell).position == view.rect_of(cell).centre(); }

    std::vector<Cue> settle() {
        std::vector<Cue> cues = timeline.advance(5'000);
        REQUIRE_FALSE(timeline.busy());
        return cues;
    }

    void require_board_shown() const {
        for (const Point cell : run.board.cells()) {
            REQUIRE(view.fruit_at(cell).sprite == "fruit/" + run.table.kinds[run.board.at(cell)]);
            REQUIRE(is_home(cell));
            REQUIRE(view.fruit_at(cell).scale == Vec(1, 1));
            REQUIRE(view.fruit_at(cell).rotation == 0);
        }
    }

    Run run;
    Timeline timeline;
    Random random;
    BoardView view;
};

std::optional<int> pitch_heard(const std::vector<Cue>& cues, std::string_view sound) {
    const auto heard =
        std::find_if(cues.begin(), cues.end(), [&](const Cue& cue) { return cue.sound == sound; });
    return heard != cues.end() ? std::optional(heard->detail) : std::nullopt;
}

TEST_CASE("the fruit drops in from above as the board opens") {
    Stall stall(prepared_run());
    for (const Point cell : stall.run.board.cells()) {
        CHECK(stall.view.fruit_at(cell).position.y < stall_window.y - cell_size / 2);
    }
    stall.settle();
    stall.require_board_shown();
}

TEST_CASE("a longer fall takes longer, and ends in a squash") {
    Stall stall(prepared_run());
    stall.settle();
    stall.click(in_five);
    stall.click(in_five);
    const Point fell_one{0, 6};
    const Point fell_three{1, 7};
    while (!stall.is_home(fell_one)) {
        stall.timeline.advance(step_ms);
    }
    stall.timeline.advance(2 * step_ms);
    CHECK_FALSE(stall.is_home(fell_three));
    CHECK(stall.view.fruit_at(fell_one).scale.y < 0.95F);
}

TEST_CASE("the pop's pitch rises with the group") {
    for (std::size_t size = smallest_group; size < 16; ++size) {
        CHECK(pitch_of(size + 1) > pitch_of(size));
    }
    CHECK(pitch_of(64) == 24);

    Stall stall(prepared_run());
    stall.view.act_out(pop_at(stall.run, in_five));
    CHECK(pitch_heard(stall.settle(), "fruit/pop") == pitch_of(5));
}

TEST_CASE("a plain board makes no sound") {
    Stall stall(prepared_run(), false);
    stall.view.act_out(pop_at(stall.run, in_five));
    CHECK(stall.settle().empty());
}

TEST_CASE("a reshuffle is seen: the fruit travels sideways to its new place") {
    Stall stall(start_run(shipped_table(), 1));
    Events events;
    while (find_event<Reshuffled>(events) == nullptr) {
        stall.settle();
        events = play_turn(Bot::random, stall.run, stall.random);
        stall.view.act_out(events);
    }
    stall.timeline.advance(600);
    int elsewhere = 0;
    for (const Point cell : stall.run.board.cells()) {
        elsewhere += stall.view.fruit_at(cell).position.x != stall.view.rect_of(cell).centre().x ? 1 : 0;
    }
    CHECK(elsewhere > 32);
    CHECK(pitch_heard(stall.settle(), "fruit/shuffle").has_value());
    stall.require_board_shown();
}

TEST_CASE("however fast the clicks come, the view ends up showing the rules' board") {
    Table cramped = shipped_table();
    cramped.size = {5, 4};
    for (int seed = 0; seed < 20; ++seed) {
        Stall stall(start_run(seed % 2 == 0 ? shipped_table() : cramped, seed));
        Random hand(seed);
        for (int click = 0; click < 30; ++click) {
            const Board& board = stall.run.board;
            stall.click(hand.chance(80) ? pick_cell(Bot::greedy, board, hand)
                                        : Point(hand.pick(board.cells())));
            stall.timeline.advance(step_ms * hand.below(25));
        }
        stall.settle();
        stall.require_board_shown();
    }
}

TEST_CASE("a shaped board without a refill is shown too") {
    Run shaped = prepared_run();
    shaped.board = typed_board({"#12", "3#.", "004"});
    Stall stall(shaped);
    const Group group = group_at(shaped.board, {0, 2});
    remove(shaped.board, group);
    stall.view.act_out({Popped{group, 0}, Fell{let_fall(shaped.board)}});
    stall.settle();
    CHECK(stall.view.fruit_at({1, 2}).sprite == "fruit/orange");
    CHECK(stall.is_home({1, 2}));
    CHECK(stall.is_home({2, 1}));
}

TEST_CASE("columns slide together after a pop, and an undo at any moment puts everything back") {
    for (const int patience : {0, 100, 200, 2'000}) {
        Run closing = prepared_run();
        closing.board = typed_board({"012", "034"});
        Stall stall(closing);
        const Group group = group_at(closing.board, {0, 0});
        std::vector<Move> left;
        std::vector<Move> back;
        for (const Point cell : {Point{1, 0}, Point{1, 1}, Point{2, 0}, Point{2, 1}}) {
            left.push_back({cell, cell - Point{1, 0}});
            back.push_back({cell - Point{1, 0}, cell});
        }
        stall.view.act_out({Popped{group, 0}, Fell{}});
        stall.view.slide(left);
        stall.timeline.advance(patience);
        CHECK(stall.view.fruit_at({0, 1}).sprite == "fruit/" + closing.table.kinds[3]);
        CHECK(stall.is_home({0, 1}) == (patience > 200));

        stall.view.take_back(back, group, 0);
        CHECK(pitch_heard(stall.settle(), "fruit/undo").has_value());
        stall.require_board_shown();
    }
}

} // namespace
} // namespace fourcade::fruit
