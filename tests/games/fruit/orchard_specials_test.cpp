#include "games/fruit/orchards.hpp"

#include <doctest/doctest.h>

namespace fourcade::fruit::orchard {
namespace {

/// What playing a cell clears, as rows joined by "/": "o" for its group and "x" for its targets.
std::string picture_of(const Run& run, Point cell) {
    const Preview foreseen = preview(run, cell).value();
    Rows rows(run.grid.size().h, std::string(run.grid.size().w, '.'));
    for (const Point member : foreseen.group) {
        rows[member.y][member.x] = 'o';
    }
    for (const Point target : foreseen.targets) {
        rows[target.y][target.x] = 'x';
    }
    std::string picture;
    for (const std::string& row : rows) {
        picture += (picture.empty() ? "" : "/") + row;
    }
    return picture;
}

std::string reward_in(const Rows& rows) {
    Run run = typed_run(rows);
    const Events events = play_at(run, {0, 0});
    const Made* made = find_event<Made>(events);
    return made != nullptr ? run.stage->name_of(made->piece) : "nothing";
}

/// Seven rows of seven, with these three in the middle.
Run run_around(const std::string& middle) {
    return typed_run(
        {"a......", ".......", ".......", ".." + middle + "..", ".......", ".......", ".....a."});
}

constexpr Point centre{3, 3};

TEST_CASE("in Orchard the first choice selects for free, and the second spends a move") {
    Run run = typed_run({"aa..", "a...", "..bb"});
    const Grid before = run.grid;
    const Events selected = choose(run, {0, 0});
    CHECK(all_of<Selected>(selected).at(0).preview.worth == 45);
    CHECK(all_of<Selected>(selected).at(0).preview.gains == std::vector{3});
    CHECK(all_of<Selected>(choose(run, {2, 2})).size() == 1);
    CHECK(all_of<Refused>(choose(run, {3, 0})).size() == 1);
    CHECK_FALSE(clear_selection(run));
    CHECK(run.grid == before);
    CHECK(run.moves_left == 20);

    choose(run, {0, 0});
    CHECK(all_of<Popped>(choose(run, {0, 1})).at(0).worth == 45);
    CHECK(run.moves_left == 19);
    CHECK(run.score == 45);
    CHECK_FALSE(run.selected);
}

TEST_CASE("only loose pieces can be played, and a hole does not even answer") {
    Run run = typed_run({"aa.U", "11ii", "vv#."}, R"({"baskets": 2})");
    for (const Point cell : {Point{3, 0}, Point{0, 1}, Point{2, 1}, Point{0, 2}}) {
        CHECK(all_of<Refused>(choose(run, cell)).size() == 1);
        CHECK_FALSE(play(run, cell));
    }
    choose(run, {0, 0});
    for (const Point cell : {Point{2, 2}, Point{-1, 0}, Point{0, 99}}) {
        CHECK(choose(run, cell).empty());
        CHECK_FALSE(preview(run, cell));
    }
    CHECK(clear_selection(run));
}

TEST_CASE("a group's size decides its special, and its shape a rocket's direction") {
    CHECK(reward_in({"aaaa.", ".....", "....."}) == "nothing");
    CHECK(reward_in({"aaaaa", ".....", "....."}) == "rocket-row");
    CHECK(reward_in({"aa...", "aa...", "aa..."}) == "rocket-column");
    CHECK(reward_in({"aaa..", "a....", "a...."}) == "rocket-row");
    CHECK(reward_in({"aaaaa", "aa...", "....."}) == "bomb");
    CHECK(reward_in({"aaaaa", "aaa..", "....."}) == "bomb");
    CHECK(reward_in({"bbbbb", "bbbb.", "....."}) == "rainbow/orange");
}

TEST_CASE("a special is left where its group was popped") {
    Run run = typed_run({".....", ".....", "aaaaa"});
    choose(run, {0, 2});
    choose(run, {3, 2});
    CHECK(run.grid.at({3, 2}).thing == Thing::rocket_row);
    CHECK(run.feats.rockets_made == 1);
}

TEST_CASE("each special hits its own shape") {
    CHECK(picture_of(run_around(".-."), centre) == "......./......./......./xxxoxxx/......./......./.......");
    CHECK(picture_of(run_around(".|."), centre) == "...x.../...x.../...x.../...o.../...x.../...x.../...x...");
    CHECK(picture_of(run_around(".*."), centre) == "......./...x.../..xxx../.xxoxx./..xxx../...x.../.......");
    CHECK(picture_of(run_around(".A."), centre) == "x....../......./......./...o.../......./......./.....x.");
}

TEST_CASE("each pair of specials hits its own shape") {
    CHECK(picture_of(run_around(".--"), centre) == "...x.../...x.../...x.../xxxooxx/...x.../...x.../...x...");
    CHECK(picture_of(run_around(".|*"), centre) == "..xxx../..xxx../xxxxxxx/xxxooxx/xxxxxxx/..xxx../..xxx..");
    CHECK(picture_of(run_around(".**"), centre) == ".xxxxx./xxxxxxx/xxxxxxx/xxxooxx/xxxxxxx/xxxxxxx/.xxxxx.");
    CHECK(picture_of(run_around(".AB"), centre) == "xxxxxxx/xxxxxxx/xxxxxxx/xxxooxx/xxxxxxx/xxxxxxx/xxxxxxx");
    CHECK(picture_of(run_around(".-A"), centre) == "xxxxxxx/.....x./.....x./...oox./.....x./.....x./.....x.");
    CHECK(picture_of(run_around(".A*"), centre) == "xxx..../xx...../x....../...oo../.....x./....xxx/...xxxx");
}

TEST_CASE("of three specials the strongest two decide, and all are spent") {
    Run run = run_around("*-*");
    const Events events = play_at(run, centre);
    CHECK(all_of<Combined>(events).at(0).group.size() == 3);
    CHECK(all_of<Fired>(events).size() == 1);
    CHECK(all_of<Fired>(events).at(0).blast == Blast::big_bomb);
    CHECK(run.feats.combinations == 1);
}

TEST_CASE("choosing another special of a selected group aims again, and does not fire") {
    Run run = run_around(".--");
    choose(run, centre);
    CHECK(all_of<Selected>(choose(run, {4, 3})).size() == 1);
    CHECK(all_of<Fired>(choose(run, {4, 3})).at(0).cell == Point{4, 3});
}

TEST_CASE("a special that is hit goes off after the blast has reached it") {
    Run run = typed_run({"-.#.|", ".....", "....*"});
    const Events events = play_at(run, {0, 0});
    const std::vector<Fired> fired = all_of<Fired>(events);
    const std::vector<Lit> lit = all_of<Lit>(events);
    REQUIRE(fired.size() == 3);
    REQUIRE(lit.size() == 2);
    CHECK(lit[0].beat == 4);
    CHECK(fired[1].beat > lit[0].beat);
    CHECK(lit[1].beat == fired[1].beat + 2);
    CHECK(lit[1].from == Point{4, 0});
    CHECK(fired[2].blast == Blast::bomb);
    CHECK(fired[2].depth == 2);
    CHECK(run.feats.longest_chain == 3);
}

TEST_CASE("a pop leaves the special beside it alone") {
    Run run = typed_run({"....", "....", "aa*."});
    CHECK(all_of<Fired>(play_at(run, {0, 2})).empty());
    CHECK(run.grid.at({2, 2}).thing == Thing::bomb);
}

TEST_CASE("fruit that a rainbow turns into specials count as collected") {
    Run run = run_around(".A-");
    CHECK(preview(run, centre).value().gains == std::vector{2});
}

TEST_CASE("a rainbow with nothing to turn counts as a rocket, so the pair is no dud") {
    CHECK(picture_of(run_around(".B*"), centre) == "..xxx../..xxx../xxxxxxx/xxxooxx/xxxxxxx/..xxx../..xxx..");
    CHECK(picture_of(run_around(".B-"), centre) == "...x.../...x.../...x.../xxxooxx/...x.../...x.../...x...");
}

} // namespace
} // namespace fourcade::fruit::orchard
