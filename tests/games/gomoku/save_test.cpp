#include "games/gomoku/rules/save.hpp"

#include "games/gomoku/positions.hpp"
#include "games/gomoku/rules/bots.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

using test::error_of;

Match load_text(std::string_view text) {
    return load(Field::parse(text, "save"));
}

TEST_CASE("points are named from the bottom left, with the letter i") {
    CHECK(point_name({0, 14}, 15) == "a1");
    CHECK(point_name({7, 7}, 15) == "h8");
    CHECK(point_name({8, 0}, 15) == "i15");
    CHECK(point_name({19, 0}, 20) == "t20");
}

TEST_CASE("a move string may have capitals and white space") {
    CHECK(move_string(replay(" H8 i10\r\nA1o15\n")) == "h8i10a1o15");
    CHECK(replay("") == Match());
}

TEST_CASE("a wrong move string names the move and the cause") {
    CHECK(error_of([] { replay("h8h8"); }) == "move 2: h8 is already taken");
    CHECK(error_of([] { replay("h8p1"); }) == "move 2: p1 is off the 15x15 board");
    CHECK(error_of([] { replay("h0"); }) == "move 1: h0 is off the 15x15 board");
    CHECK(error_of([] { replay("h8i"); }) == "move 2: expected a point such as h8 at \"i\"");
    CHECK(error_of([] { replay("88"); }) == "move 1: expected a point such as h8 at \"88\"");
    CHECK(error_of([] { replay("h4294967304"); }).starts_with("move 1: expected a point"));
    CHECK(error_of([] { replay(std::string(black_wins) + "a1"); }) ==
          "move 10: a1 comes after the end of the game");
}

TEST_CASE("a save is the setup and the moves") {
    CHECK(save(replay("h8i9")).dump() == R"({"version":1,"size":15,"rule":"freestyle","moves":"h8i9"})");
}

TEST_CASE("saving and loading at every move ends exactly as the uninterrupted game does") {
    for (const int size : {15, 19, 20}) {
        for (const Bot bot : {Bot::random, Bot::greedy}) {
            Random random(size);
            const Match whole = play_out(bot, bot, random, {.size = size});
            random = Random(size);
            Match resumed({.size = size});
            while (!resumed.result()) {
                resumed.play(choose_move(bot, resumed, random));
                resumed = load_text(save(resumed).dump());
            }
            CHECK(resumed == whole);
        }
    }
}

TEST_CASE("a damaged save is refused with the field's name") {
    const auto complaint_about = [](std::string_view key, const Json& value) {
        return error_of([&] { load_text(save(replay("h8")).set(key, value).dump()); });
    };
    const std::vector<std::pair<std::string_view, Json>> damage{
        {"version", 2}, {"size", 4},       {"size", 1'000'000}, {"rule", "chess"},
        {"moves", 7},   {"moves", "h8h8"}, {"moves", "z9"},     {"moves", "\xC3\xA9"}};
    for (const auto& [key, value] : damage) {
        CHECK(test::mentions(complaint_about(key, value), key));
    }
}

TEST_CASE("the description gives the moves, the turn and the result") {
    CHECK(
        describe(replay("h8")).dump() ==
        R"({"size":15,"rule":"freestyle","moves":"h8","forbidden":[],"ending":null,"turn":"white","result":null,"lines":[]})");
    CHECK(describe(replay(black_wins))
              .dump()
              .ends_with(R"("turn":null,"result":"black","lines":[["h8","i8","j8","k8","l8"]]})"));
}

} // namespace
} // namespace fourcade::gomoku
