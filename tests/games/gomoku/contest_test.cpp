#include "games/gomoku/rules/contest.hpp"

#include "core/random.hpp"
#include "games/gomoku/positions.hpp"
#include "games/gomoku/rules/save.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

void play_all(Contest& contest, std::string_view moves) {
    const Match source = replay(moves);
    for (const Spot move : source.moves()) {
        REQUIRE(!contest.play(move));
    }
}

Contest at_first_choice(Terms terms = {.swap2 = true}) {
    Contest contest(Match(), terms);
    play_all(contest, "h8i9j8");
    return contest;
}

Contest reloaded(const Json& saved) {
    return load_contest(Field::parse(saved.dump(), "save"));
}

void act_at_random(Contest& contest, Random& random) {
    const int draw = random.below(100);
    if (draw < 15) {
        contest.undo();
    } else if (draw < 22) {
        contest.redo();
    } else if (draw < 35) {
        contest.tick(random.below(3000));
    } else if (draw == 35) {
        contest.resign(contest.to_act());
    } else if (const std::vector<Choice> choices = contest.choices(); !choices.empty()) {
        contest.choose(random.pick(choices));
    } else {
        const int column = random.below(6);
        const int row = random.below(6);
        contest.play({column, row});
    }
}

TEST_CASE("without swap2 the first player is Black, and there is nothing to choose") {
    Contest contest = at_first_choice({});
    CHECK(contest.phase() == Phase::play);
    CHECK(contest.to_act() == Player::second);
    CHECK(!contest.choose(Choice::black));
    CHECK(contest.side_of(Player::first) == Side::black);
    CHECK(!Contest(replay("h8"), {.swap2 = true}).terms().swap2);
}

TEST_CASE("in swap2 the first player places three stones, and then a choice is due") {
    Contest contest(Match(), {.swap2 = true});
    for (const std::string_view name : {"h8", "i9", "j8"}) {
        CHECK(contest.to_act() == Player::first);
        CHECK(contest.choices().empty());
        contest.play(point(name));
    }
    CHECK(contest.to_act() == Player::second);
    CHECK(contest.choices().size() == 3);
    CHECK(contest.play(point("a1")) == Refusal::choice_due);
}

TEST_CASE("the second player takes a colour, and whoever is White plays the fourth stone") {
    for (const Choice choice : {Choice::black, Choice::white}) {
        Contest contest = at_first_choice();
        CHECK(contest.choose(choice));
        CHECK(contest.side_of(Player::second) == (choice == Choice::black ? Side::black : Side::white));
        CHECK(contest.to_act() == contest.player_of(Side::white));
        play_all(contest, "a1i8c1k8e1l8");
        CHECK(contest.winner() == (choice == Choice::black ? Player::second : Player::first));
    }
}

TEST_CASE("or adds two stones, and the first player takes a colour") {
    for (const Choice choice : {Choice::black, Choice::white}) {
        Contest contest = at_first_choice();
        contest.choose(Choice::add_two);
        for (const std::string_view name : {"a1", "a2"}) {
            CHECK(contest.to_act() == Player::second);
            contest.play(point(name));
        }
        CHECK(contest.to_act() == Player::first);
        CHECK(!contest.choose(Choice::add_two));
        CHECK(contest.choose(choice));
        CHECK(contest.side_of(Player::first) == (choice == Choice::black ? Side::black : Side::white));
        CHECK(contest.to_act() == contest.player_of(Side::white));
    }
}

TEST_CASE("undo and redo pass through a swap2 opening's choices") {
    Contest contest = at_first_choice();
    contest.choose(Choice::add_two);
    play_all(contest, "a1a2");
    contest.choose(Choice::white);
    play_all(contest, "a3");
    const Contest whole = contest;
    int steps = 0;
    while (contest.undo()) {
        ++steps;
    }
    CHECK(steps == 8);
    CHECK(contest.phase() == Phase::opening);
    while (contest.redo()) {
        --steps;
    }
    CHECK(steps == 0);
    CHECK(contest == whole);
}

TEST_CASE("a different move forgets what was undone, and the same move does not") {
    Contest contest = at_first_choice({});
    contest.undo();
    contest.undo();
    contest.play(point("i9"));
    CHECK(contest.can_redo());
    contest.play(point("a1"));
    CHECK(!contest.can_redo());
}

TEST_CASE("a resignation stands") {
    Contest contest = at_first_choice();
    contest.choose(Choice::black);
    contest.resign(Player::second);
    CHECK(contest.match().result() == Result::white);
    CHECK(!contest.undo());
    contest.resign(Player::first);
    CHECK(contest.winner() == Player::first);
    CHECK(contest.play(point("a1")) == Refusal::game_over);
}

TEST_CASE("the clock starts with the first stone, runs for the player to act, and adds the increment") {
    Contest contest(Match(), {.clock_seconds = 60, .increment_seconds = 2});
    CHECK(!contest.tick(100'000));
    contest.play(point("h8"));
    contest.tick(1500);
    CHECK(contest.time_left(Player::first) == 62'000);
    CHECK(contest.time_left(Player::second) == 58'500);
    contest.undo();
    contest.redo();
    CHECK(contest.time_left(Player::first) == 62'000);
    CHECK(contest.time_left(Player::second) == 58'500);
}

TEST_CASE("running out of time loses for good, also over a choice, but not without a clock or after a win") {
    Contest contest = at_first_choice({.swap2 = true, .clock_seconds = 1});
    CHECK(!contest.tick(999));
    CHECK(contest.tick(1));
    CHECK(contest.winner() == Player::first);
    CHECK(contest.match().ending() == Ending::time);
    CHECK(!contest.can_undo());

    CHECK(!at_first_choice().tick(INT32_MAX));
    CHECK(!Contest(replay(white_wins), {.clock_seconds = 1}).tick(5000));
}

TEST_CASE("a contest saved and loaded after every step goes on exactly as the uninterrupted one") {
    std::array<int, ending_names.size()> endings{};
    for (int seed = 0; seed < 36; ++seed) {
        const Setup setup{board_sizes.at(seed % 3), static_cast<Rule>(seed / 3 % 3)};
        const Match start = seed % 4 == 2 ? Match(setup, {{{2, 2}, Side::black}}, Side::white) : Match(setup);
        Contest whole(start, {seed % 2 == 1, seed % 5 < 2 ? 4 : 0, seed % 5 == 0 ? 1 : 0});
        Contest resumed = whole;
        Random random(seed);
        for (int step = 0; step < 60; ++step) {
            Random same = random;
            act_at_random(whole, random);
            act_at_random(resumed, same);
            resumed = reloaded(save(resumed));
            REQUIRE(resumed == whole);
        }
        ++endings.at(static_cast<std::size_t>(whole.match().ending().value_or(Ending::recorded)));
    }
    CHECK(endings.at(static_cast<std::size_t>(Ending::resignation)) > 0);
    CHECK(endings.at(static_cast<std::size_t>(Ending::time)) > 0);
}

TEST_CASE("a won or fouled game is saved, and can be undone after loading") {
    for (const Match& match : {replay(black_wins), replay(six_in_a_row, {.rule = Rule::renju})}) {
        Contest contest = reloaded(save(Contest(match)));
        CHECK(contest.match() == match);
        CHECK(contest.undo().has_value());
        CHECK(contest.can_redo() == (match.ending() == Ending::five));
        CHECK(reloaded(save(contest)) == contest);
    }
}

TEST_CASE("a damaged contest is refused with the field's name") {
    Contest contest = at_first_choice();
    contest.choose(Choice::white);
    play_all(contest, "a1");
    const std::vector<std::pair<std::string_view, Json>> damage{
        {"chosen", Json::array({})},        {"chosen", Json::array({"white", "black"})},
        {"chosen", Json::array({"green"})}, {"undone", Json::array({"h8"})},
        {"undone", Json::array({"z99"})},   {"clock", -1},
        {"time_left", Json::array({1})},    {"ending", "five"}};
    for (const auto& field : damage) {
        const std::string error =
            test::error_of([&] { reloaded(save(contest).set(field.first, field.second)); });
        CHECK_MESSAGE(test::mentions(error, field.first), error);
    }
}

} // namespace
} // namespace fourcade::gomoku
