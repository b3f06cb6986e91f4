#include "games/fruit/rules/save.hpp"

#include "games/fruit/boards.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::fruit {
namespace {

Run reloaded(const Run& run) {
    return load_run(Field::parse(save_run(run).dump(), "save"));
}

std::string complaint_with(std::string_view key, const Json& value) {
    return test::error_of([&] { load_run(Field::of(save_run(prepared_run()).set(key, value), "save")); });
}

std::string table_complaint_with(std::string_view key, const Json& value) {
    return test::error_of(
        [&] { Table::load(Field::of(shipped_table().save().set(key, value), "classic.json")); });
}

TEST_CASE("saving, loading and continuing at many points ends exactly as the uninterrupted run does") {
    for (int seed = 0; seed < 3; ++seed) {
        Run whole = start_run(shipped_table(), seed);
        Run broken = whole;
        Random hand(seed);
        Point cell;
        for (int click = 0; click < 600; ++click) {
            if (hand.chance(50)) {
                cell = hand.pick(whole.board.cells());
            }
            if (hand.chance(20)) {
                broken = reloaded(broken);
            }
            choose(whole, cell);
            choose(broken, cell);
            REQUIRE(broken == whole);
        }
        CHECK(whole.stage > 1);
    }
}

TEST_CASE("a save keeps the table that it was started with") {
    const Run run = start_run({{5, 4}, {"kiwi", "fig", "plum"}, 7, 90}, 1);
    CHECK(reloaded(run) == run);
}

TEST_CASE("a damaged save is refused by the place of the damage") {
    CHECK(test::mentions(complaint_with("version", 2), "version"));
    CHECK(test::mentions(complaint_with("stage", 0), "stage"));
    CHECK(test::mentions(complaint_with("board", Json::array()), "board"));
    CHECK(test::mentions(complaint_with("highlight", Json::object({{"x", 8}, {"y", 0}})), "highlight"));
    CHECK(test::mentions(complaint_with("highlight", Json::object({{"x", 4}, {"y", 4}})), "lone fruit"));
    CHECK(test::mentions(complaint_with("overall", Json::object()), "overall"));

    Run beyond_target = prepared_run();
    beyond_target.this_stage.score = beyond_target.overall.score = 200;
    CHECK(test::mentions(test::error_of([&] { reloaded(beyond_target); }), "this-stage"));

    Run dead = prepared_run();
    for (const Point cell : dead.board.cells()) {
        dead.board.put(cell, (cell.x + cell.y) % 2);
    }
    CHECK(test::mentions(test::error_of([&] { reloaded(dead); }), "no group"));
}

TEST_CASE("a table that could not be played is refused by file and place") {
    CHECK(test::mentions(table_complaint_with("width", 9), "classic.json"));
    CHECK(test::mentions(table_complaint_with("target-step", 0), "target-step"));
    CHECK(test::mentions(table_complaint_with("kinds", Json::array({"fig"})), "kinds"));
    CHECK(test::mentions(table_complaint_with("kinds", Json::array({"fig", "fig"})), "twice"));
    CHECK(test::mentions(table_complaint_with("kinds", Json::array({"fig", ""})), "needs a name"));
    CHECK(test::mentions(table_complaint_with("pop-facter", 5), "pop-factor"));
}

TEST_CASE("only the shipped table is standard") {
    CHECK(is_standard(shipped_table()));
    Table generous = shipped_table();
    generous.pop_factor += 1;
    CHECK_FALSE(is_standard(generous));
}

TEST_CASE("a description gives the board by names, from the top") {
    Run run = prepared_run();
    choose(run, in_five);
    const Field game = Field::of(describe(run), "dump");
    CHECK(game["board"].items()[0].items()[6].text() == "orange");
    CHECK(game["selected"].integer(0, 64) == 5);
    CHECK(game["target"].integer(0, 1'000) == 200);
}

} // namespace
} // namespace fourcade::fruit
