#include "core/json.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <array>

namespace fourcade {

using test::error_of;
using test::mentions;

TEST_CASE("built values keep their order and their types") {
    const Json value = Json::object({{"z", 1},
                                     {"a", Json::array({true, "two", Json(), 0.5})},
                                     {"one", Json::array({Json::array()})},
                                     {"list", Json::array_of(std::array{1, 2})}});
    CHECK(value.dump() == R"({"z":1,"a":[true,"two",null,0.5],"one":[[]],"list":[1,2]})");
}

TEST_CASE("hand-edited JSON reads as clean JSON does") {
    const std::string edited =
        "\xEF\xBB\xBF{ // a note, with \"a quote\r\n\"a\": [1, 2, /* ] */ ],\r\n\"b\": \",]\\\"//\",}";
    CHECK(Field::parse(edited, "f").copy().dump() == R"({"a":[1,2],"b":",]\"//"})");
}

TEST_CASE("an error names the file, the place and the cause") {
    const Field file =
        Field::parse(R"({"towers": [{"cost": -1, "kind": "arow", "rnage": 3}]})", "towers.json");
    const Field tower = file["towers"].items().front();
    constexpr std::array<std::string_view, 2> kinds{"arrow", "bomb"};
    CHECK(error_of([&] { tower["cost"].integer(0, 99); }) ==
          "towers.json: towers[0].cost: expected a whole number from 0 to 99, found -1");
    CHECK(error_of([&] { tower["kind"].choice(kinds); }) ==
          R"(towers.json: towers[0].kind: "arow" is unknown; did you mean "arrow"?)");
    CHECK(error_of([&] { tower["name"]; }) == R"(towers.json: towers[0]: "name" is missing)");
    CHECK(mentions(error_of([&] {
                       tower.allow_only({"cost", "kind", "range"});
                   }),
                   R"(did you mean "range"?)"));
    CHECK(mentions(error_of([&] { file["towers"].items(2, 2); }), "expected 2 items, found 1"));
}

TEST_CASE("a slip in typing is told in plain words, at its line and character") {
    const auto told = [](std::string_view text) { return error_of([text] { Field::parse(text, "f"); }); };
    CHECK(told("{\"é\": 1,\n\"好\" 1}") == "f: line 2, column 5: expected a colon after the key");
    for (const auto& [text, cause] : {std::pair{R"({"a": 1 "b": 2})", "is a comma missing"},
                                      {"[1 2]", "is a comma missing"},
                                      {R"({"a": 1)", "ends too soon"},
                                      {R"({"a": 1}})", "a closing bracket too many"},
                                      {R"({"a": [1})", "expected ] before"},
                                      {"{“a”: 1}", "found “a”; JSON takes only plain marks"},
                                      {R"({"a"：1})", "found ：1;"},
                                      {R"({"a": tree})", "found tree; expected a number"},
                                      {"{\"a\": \"b\n}", "a closing quote is missing"},
                                      {R"({"a": "C:\art"})", "write a backslash as"},
                                      {R"({"a": })", "expected a value"},
                                      {R"({1: 2})", "expected a key"},
                                      {"[1.]", "a number is written as"},
                                      {" \n", "the file is empty"}}) {
        const std::string message = told(text);
        const bool fits = mentions(message, cause);
        CHECK_MESSAGE(fits, message);
    }
}

TEST_CASE("numbers are whole or refused, never wrapped") {
    CHECK(Field::parse("3.0", "f").integer(0, 9) == 3);
    for (const char* text : {"3.5", "18446744073709551615", "1e300", "\"3\"", "true"}) {
        CHECK(mentions(error_of([&] { Field::parse(text, "f").integer(-9, 9); }), "expected a whole number"));
    }
}

TEST_CASE("of two members with one key the last counts, unless repeats are kept") {
    constexpr std::string_view text = R"({"b": 1, "a": [{}, [], null], "b": {"c": 2.5, "c": "d"}})";
    CHECK(Field::parse(text, "f").copy().dump() == R"({"b":{"c":"d"},"a":[{},[],null]})");
    const auto members = Field::parse_keeping_repeats(text, "f").members();
    REQUIRE(members.size() == 3);
    CHECK(members[0].second.integer(0, 9) == 1);
    CHECK(members[2].first == "b");
}

TEST_CASE("deep nesting is refused") {
    CHECK(error_of([] { Field::parse(std::string(100000, '['), "f"); }) == "f: nested more than 64 deep");
}

} // namespace fourcade
