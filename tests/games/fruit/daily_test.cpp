#include "games/fruit/rules/daily.hpp"

#include "core/signature.hpp"
#include "games/fruit/boards.hpp"
#include "games/fruit/rules/daily_streak.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fourcade::fruit {
namespace {

const Day some_day = day_named("2027-01-01").value();

WasPlayed played(std::set<Day> days) {
    return [days = std::move(days)](Day day) { return days.contains(day); };
}

std::string complaint_with(std::string_view key, const Json& value) {
    return test::error_of(
        [&] { load_daily(Field::of(save_daily(start_daily(some_day)).set(key, value), "save")); });
}

TEST_CASE("what a day deals never changes") {
    const Daily daily = start_daily(some_day);
    CHECK(daily.run.table.kinds == std::vector<std::string>{"strawberry", "banana", "pear", "grapes"});
    CHECK(daily.run.board == typed_board({"12201122", //
                                          "02232023", //
                                          "22103303", //
                                          "23212211", //
                                          "20322130", //
                                          "11000121", //
                                          "31132211", //
                                          "12223201"}));

    // The fruit that falls is part of it.
    std::string week;
    for (Day day = some_day; day < some_day + days_a_week; ++day) {
        week += save_daily(play_daily(Bot::greedy, day)).dump();
    }
    CHECK(signature_of(week) == "27d323f5e49c4b79");
}

TEST_CASE("only pops use moves, and nothing happens after the twentieth") {
    Daily daily = start_daily(some_day);
    daily.run.board = typed_board({"00121212", "12303030", "30121212", "12303030", //
                                   "30121212", "12303030", "30121212", "12303030"});
    choose(daily, {7, 7});
    choose(daily, {0, 0});
    CHECK(daily.moves_left() == 20);
    choose(daily, {1, 0});
    CHECK(daily.moves_left() == 19);

    Daily over = play_daily(Bot::greedy, some_day);
    CHECK(over.run.overall.pops == 20);
    CHECK(over.run.stage == 1);
    CHECK(choose(over, poppable_groups(over.run.board).front().front()).empty());
}

TEST_CASE("planning pays far better than taking the biggest group") {
    const auto total = [](Bot bot) {
        Points points = 0;
        for (Day day = some_day; day < some_day + 8; ++day) {
            points += play_daily(bot, day).score();
        }
        return points;
    };
    const Points greedy = total(Bot::greedy);
    CHECK(greedy > total(Bot::random));
    CHECK(2 * total(Bot::planner) > 3 * greedy);
}

TEST_CASE("a star is earned at exactly its score") {
    CHECK(daily_stars(1999) == 0);
    CHECK(daily_stars(2000) == 1);
    CHECK(daily_stars(6499) == 2);
    CHECK(daily_stars(6500) == 3);
}

TEST_CASE("a game of Daily that is saved and loaded after each choice goes as the uninterrupted one does") {
    Daily broken = start_daily(some_day);
    Random unused;
    while (broken.moves_left() > 0) {
        broken = load_daily(Field::parse(save_daily(broken).dump(), "save"));
        choose(broken, pick_cell(Bot::greedy, broken.run.board, unused));
    }
    CHECK(broken == play_daily(Bot::greedy, some_day));
}

TEST_CASE("a save of Daily that play could not go on from is refused") {
    CHECK(complaint_with("day", "2027-02-30").ends_with("expected a date such as 2031-04-09"));
    const Json ended = Field::of(save_daily(play_daily(Bot::greedy, some_day)), "save")["run"].copy();
    CHECK(complaint_with("run", ended).ends_with("the game is over"));
}

TEST_CASE("a streak lasts until a whole day is missed") {
    const WasPlayed days = played({96, 98, 99, 100});
    CHECK(streak_on(100, days) == 3);
    CHECK(streak_on(101, days) == 3);
    CHECK(streak_on(102, days) == 0);
    CHECK(streak_on(100, played({})) == 0);
}

TEST_CASE("a clock set back neither shortens a streak nor opens a missed day") {
    const WasPlayed days = played({96, 98, 99, 100});
    CHECK(streak_on(97, days) == 3);
    CHECK(is_bygone(97, days));
    CHECK_FALSE(is_bygone(100, days));
    CHECK_FALSE(is_bygone(101, days));
}

TEST_CASE("a day played on a clock that was far ahead keeps nobody out") {
    const WasPlayed days = played({99, 100, 4000});
    CHECK_FALSE(is_bygone(101, days));
    CHECK(streak_on(101, days) == 2);
}

} // namespace
} // namespace fourcade::fruit
