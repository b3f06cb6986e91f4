#include "games/fruit/orchards.hpp"

#include <doctest/doctest.h>

namespace fourcade::fruit::orchard {
namespace {

std::string name_at(const Run& run, Point cell) {
    return run.stage->name_of(run.grid.at(cell));
}

TEST_CASE("a pop takes one layer from a crate, however many of its fruit touch it") {
    Run run = typed_run({"aa..", "3a1.", "aa.1"}, R"({"crates": "all"})");
    const Events events = play_at(run, {1, 1});
    CHECK(name_at(run, {0, 1}) == "crate/2");
    CHECK(name_at(run, {3, 2}) == "crate/1");
    CHECK(run.left[0] == 2);
    CHECK(run.score == 5 * 25 + 2 * 40);
    for (const Hit& hit : all_of<Hit>(events)) {
        CHECK(hit.progress.has_value() == (hit.cell == Point{2, 1}));
    }
}

TEST_CASE("each blast of a chain takes a layer, and none is stopped") {
    Run run = typed_run({"-3..-", ".....", "....."});
    play_at(run, {0, 0});
    CHECK(name_at(run, {1, 0}) == "crate/1");
}

TEST_CASE("pieces fall past holes and fixed things, in their order") {
    Run run = typed_run({"c..", "*..", "#..", "3..", "b..", "a..", "a.."});
    const std::vector<Shift> shifts = all_of<Fell>(play_at(run, {0, 6})).at(0).shifts;
    CHECK(name_at(run, {0, 6}) == "orange");
    CHECK(name_at(run, {0, 5}) == "bomb");
    CHECK(name_at(run, {0, 4}) == "banana");
    CHECK(name_at(run, {0, 3}) == "crate/3");
    REQUIRE(shifts.size() == 5);
    CHECK(shifts[3].from == Point{0, -1});
    CHECK(shifts[4].to == Point{0, 0});
}

TEST_CASE("ice keeps a fruit out of groups, and thawing leaves the fruit") {
    Run run = typed_run({"....", "....", "aaiI"}, R"({"pear": 9, "ice": "all"})");
    run.grid.put({2, 2}, Piece::of(Thing::ice, 0, 1));
    CHECK(all_of<Popped>(play_at(run, {0, 2})).at(0).group.size() == 2);
    CHECK(name_at(run, {2, 2}) == "pear");
    CHECK(run.grid.at({3, 2}).layers == 2);
    CHECK(run.left == std::array{7, 1, 0});
}

TEST_CASE("a rainbow cracks the ice on its kind, and hurts what stands beside its fruit") {
    Run run = typed_run({"A....", ".....", "1a.ii"});
    run.grid.put({3, 2}, Piece::of(Thing::ice, 0, 1));
    run.grid.put({4, 2}, Piece::of(Thing::ice, 1, 1));
    play_at(run, {0, 0});
    CHECK(run.feats.crates == 1);
    CHECK(name_at(run, {3, 2}) == "pear");
    CHECK(name_at(run, {4, 2}) == "ice/1/orange");
}

TEST_CASE("a vine spreads after a move that cut none, and only then") {
    const Run start = typed_run({"aa..v", ".....", "bbv.."}, R"({"vines": "all"})");
    Run idle = start;
    const VineGrew grew = all_of<VineGrew>(play_at(idle, {0, 0})).at(0);
    CHECK(start.grid.at(grew.from).thing == Thing::vine);
    CHECK(name_at(idle, grew.to) == "vine");
    CHECK(grew.progress == Progress{0, 3});

    Run cutting = start;
    CHECK(all_of<VineGrew>(play_at(cutting, {0, 2})).empty());
    CHECK(cutting.left[0] == 1);
}

TEST_CASE("a vine takes only loose fruit, and spares the last four pieces") {
    Run walled = typed_run({"aa.U", "...i", "..*v"}, R"({"baskets": 1})");
    CHECK(all_of<VineGrew>(play_at(walled, {0, 0})).empty());
    Run cramped = typed_run({"aa#", "###", "..v"});
    CHECK(all_of<VineGrew>(play_at(cramped, {0, 0})).empty());
}

TEST_CASE("baskets ignore blasts, and are collected one after another in their column's lowest cell") {
    Run run = typed_run({"U..", "U..", "|..", "#.."}, R"({"baskets": "all", "pear": 99})");
    const Events events = play_at(run, {0, 2});
    const std::vector<Collected> collected = all_of<Collected>(events);
    REQUIRE(collected.size() == 2);
    CHECK(collected[1].cell == Point{0, 2});
    CHECK(collected[1].progress == Progress{0, 0});
    CHECK(all_of<Fell>(events).size() == 3);
    CHECK(run.score == 600);
}

TEST_CASE("a lone fruit pops anywhere under a basket, and nowhere else") {
    Run run = typed_run({"...", ".U.", ".#.", "...", "...", "..."}, R"({"baskets": 1})");
    for (const Point cell : run.grid.cells()) {
        CHECK(is_move(run.grid, cell) == (cell.x == 1 && cell.y > 2));
    }
    CHECK(all_of<Popped>(play_at(run, {1, 4})).at(0).group.size() == 1);
    CHECK(name_at(run, {1, 3}) == "basket");
}

TEST_CASE("a basket takes at most one move for each fruit under it, whatever falls") {
    for (int seed = 0; seed < 20; ++seed) {
        Run run = run_of(stage_file({".U.", "...", "...", "...", "#.#"}, R"({"baskets": 1})", 4), seed);
        while (!run.is_over()) {
            REQUIRE(play(run, {1, 4}));
        }
        CHECK(run.outcome == Outcome::won);
    }
}

TEST_CASE("a basket waits on a crate at the bottom") {
    Run run = typed_run({"U..", "aa.", "2.."}, R"({"baskets": 1})");
    play_at(run, {0, 1});
    CHECK(name_at(run, {0, 1}) == "basket");
    CHECK(run.left[0] == 1);
}

TEST_CASE("a new basket enters by one of the stage's columns, when that is refilled") {
    const Json entry = Json::object({{"columns", Json::array({3})}});
    const Run start = run_of(stage_file({"efef", "fefe", "aabb"}, R"({"baskets": 2})").set("baskets", entry));
    Run elsewhere = start;
    play_at(elsewhere, {0, 2});
    CHECK(elsewhere.grid.count(Thing::basket) == 0);
    Run beneath = start;
    play_at(beneath, {2, 2});
    CHECK(name_at(beneath, {2, 0}) == "basket");
}

TEST_CASE("a board dealt without a move is reshuffled, or given a bomb if that cannot help") {
    const Run shuffled = typed_run({"...", "...", "..."});
    CHECK(has_move(shuffled.grid));
    CHECK(shuffled.grid.count(Thing::fruit) == 9);
    CHECK(typed_run({".#.", "#.#", ".#."}).grid.count(Thing::bomb) == 1);
    CHECK(typed_run({"abc", "def", "###"}).grid.count(Thing::bomb) == 1);
}

TEST_CASE("the last move can win, and otherwise loses") {
    Run won = typed_run({"aa.", "...", "..."}, R"({"pear": 2})", 1);
    CHECK(all_of<Won>(play_at(won, {0, 0})).at(0).stars == 1);
    Run lost = typed_run({"aa.", "...", "bb."}, R"({"pear": 3})", 1);
    CHECK(all_of<Lost>(play_at(lost, {0, 0})).size() == 1);
    CHECK(lost.left[0] == 1);
    CHECK(lost.stars() == 0);

    const Run over = lost;
    CHECK(choose(lost, {0, 2}).empty());
    CHECK_FALSE(play(lost, {0, 2}));
    CHECK(lost == over);
}

TEST_CASE("the finale fires every spare move and every special, and adds no feats") {
    Run run = typed_run({"aa..", "....", "...*"}, R"({"pear": 2})", 30);
    const Events events = play_at(run, {0, 0});
    CHECK(all_of<FinaleBegan>(events).at(0).spare_moves == 29);
    CHECK(all_of<SpareMove>(events).size() == 29);
    CHECK(all_of<Fired>(events).size() == 30);
    CHECK(run.grid.count(Thing::fruit) == 12);
    CHECK(run.spare_moves() == 29);
    CHECK(run.feats == Feats{.moves = 1, .fruit = 2, .biggest_group = 2});
    CHECK(run.stars() == 3);
}

TEST_CASE("a star is earned at exactly its score") {
    const Run run = typed_run({"aa.", "...", "..."});
    CHECK(run.stage->stars_for(999) == 1);
    CHECK(run.stage->stars_for(1'000) == 2);
    CHECK(run.stage->stars_for(4'999) == 2);
    CHECK(run.stage->stars_for(5'000) == 3);
}

} // namespace
} // namespace fourcade::fruit::orchard
