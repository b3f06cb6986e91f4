#include "core/json.hpp"
#include "core/signature.hpp"
#include "games/slots/machines.hpp"
#include "games/slots/rules/bots.hpp"
#include "games/slots/rules/save.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

Json parsed(std::string_view text) {
    return Field::parse(text, "test").copy();
}

std::string tables_error(std::string_view key, std::string_view value) {
    Json tables = to_json(shipped_tables());
    tables.set(key, parsed(value));
    return test::error_of([&] { read_tables(Field::of(tables, "classic.json")); });
}

std::string load_error(std::string_view key, std::string_view value) {
    Json saved = save(start_classic(shipped_tables(), 1));
    saved.set(key, parsed(value));
    return test::error_of([&] { load_classic(Field::of(saved, "save")); });
}

} // namespace

TEST_CASE("saving and loading before every spin ends exactly as the uninterrupted game does") {
    for (int seed = 0; seed < 4; ++seed) {
        Classic steady = start_classic(shipped_tables(), seed);
        Classic resumed = steady;
        Random whim(seed);
        Random same_whim = whim;
        for (int turn = 0; turn < 80; ++turn) {
            resumed = load_classic(Field::parse(save(resumed).dump(), "save"));
            REQUIRE(refill(resumed) == refill(steady));
            play_turn(steady, Bot::random, whim);
            play_turn(resumed, Bot::random, same_whim);
        }
        CHECK(save(resumed).dump() == save(steady).dump());
    }
}

TEST_CASE("a saved game keeps the tables that it was started with") {
    Classic game = always_showing({"bell", "bell", "bell", "bell"});
    game.tables.paytable = {{"bell", 4, 7}};
    Classic loaded = load_classic(Field::of(save(game), "save"));
    CHECK(spun(loaded).payout == 70);
}

TEST_CASE("a save with any field damaged is refused, by that field's name") {
    for (const auto& member : Field::of(save(start_classic(shipped_tables(), 1)), "save").members()) {
        for (const char* junk : {"null", "-1", "\"x\"", "[]", "1e30"}) {
            CAPTURE(junk);
            CHECK(test::mentions(load_error(member.first, junk), member.first));
        }
    }
    CHECK(test::mentions(load_error("version", "2"), "version"));
    CHECK(test::mentions(load_error("stops", "[0, 0, 0, 5]"), "stops"));
    CHECK(test::mentions(load_error("credits", "203"), "multiple of the smallest bet"));
    CHECK(test::mentions(load_error("credits", "5"), "above the credits"));
    CHECK(test::mentions(load_error("peak", "100"), "peak"));
}

TEST_CASE("the shipped tables are the standard ones, and no others are") {
    Tables tables = shipped_tables();
    CAPTURE(signature_of(to_json(tables).dump()));
    CHECK(are_standard(tables));
    ++tables.paytable.back().pays;
    CHECK_FALSE(are_standard(tables));
}

TEST_CASE("a wrong rule table is refused with the file, the place and the cause") {
    CHECK(test::mentions(tables_error("strips", R"([["a"], ["a"], ["a"], ["a"]])"), "classic.json: strips"));
    CHECK(test::mentions(tables_error("paytable", R"([{"symbol": "bel", "count": 3, "pays": 2}])"),
                         "did you mean \"bell\""));
    CHECK(test::mentions(tables_error("paytable", R"([{"symbol": "bell", "count": 3, "pays": 2},
                                                      {"symbol": "bell", "count": 3, "pays": 4}])"),
                         "already has a prize"));
    CHECK(test::mentions(tables_error("bets", "[10, 5]"), "larger than the one before"));
    CHECK(test::mentions(tables_error("bets", "[10, 25]"), "multiple of the smallest bet"));
    CHECK(test::mentions(tables_error("starting-bet", "15"), "not one of the bets"));
    CHECK(test::mentions(tables_error("starting-credits", "5"), "starting-credits"));
    CHECK(test::mentions(tables_error("bet", "5"), "did you mean \"bets\""));
}

} // namespace fourcade::slots
