#include "games/fruit/rules/daily.hpp"

#include "core/save_version.hpp"
#include "games/fruit/rules/save.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int version = 1;
constexpr int most_moves = 99;
/// A day takes one of each pair, so that no two of its kinds are close in colour.
constexpr std::array<std::array<std::string_view, 2>, 4> rival_kinds{
    {{"strawberry", "melon"}, {"banana", "orange"}, {"pear", "coconut"}, {"blueberry", "grapes"}}};

Kind commonest_kind(const Run& run) {
    std::vector<int> stock(run.table.kinds.size());
    for (const Point cell : run.board.cells()) {
        ++stock[run.board.at(cell)];
    }
    return static_cast<Kind>(std::ranges::max_element(stock) - stock.begin());
}

Point pick_sparing(Kind spared, const Board& board) {
    Point choice;
    std::pair<bool, int> highest;
    for (const Group& group : poppable_groups(board)) {
        if (const std::pair merit(board.at(group.front()) != spared, promise_of(group, board));
            merit > highest) {
            highest = merit;
            choice = group.front();
        }
    }
    return choice;
}

} // namespace

int daily_stars(Points score) {
    return static_cast<int>(std::ranges::upper_bound(daily_star_scores, score) - daily_star_scores.begin());
}

Daily start_daily(Day day) {
    Random random(day);
    Table table{.size = {8, 8}, .pop_factor = 5, .target_step = 1'000'000};
    for (const auto& rivals : rival_kinds) {
        table.kinds.emplace_back(random.pick(rivals));
    }
    return {.day = day, .run = start_run(table, random.next())};
}

Events choose(Daily& daily, Point cell) {
    return daily.moves_left() > 0 ? choose(daily.run, cell) : Events();
}

Daily play_daily(Bot bot, Day day) {
    Daily daily = start_daily(day);
    Random whim(~static_cast<std::uint64_t>(day));
    while (daily.moves_left() > 0) {
        const Board& board = daily.run.board;
        const bool gathering = bot == Bot::planner && daily.moves_left() > 1;
        const Point cell = gathering ? pick_sparing(commonest_kind(daily.run), board)
                                     : pick_cell(bot == Bot::random ? bot : Bot::greedy, board, whim);
        choose(daily, cell);
        choose(daily, cell);
    }
    return daily;
}

Json save_daily(const Daily& daily) {
    return Json::object({{"version", version},
                         {"day", day_name(daily.day)},
                         {"moves", daily.moves},
                         {"run", save_run(daily.run)}});
}

Daily load_daily(const Field& saved) {
    require_version(saved, version);
    const std::optional<Day> day = day_named(saved["day"].text());
    if (!day) {
        saved["day"].fail("expected a date such as 2031-04-09");
    }
    Daily daily{*day, saved["moves"].integer(1, most_moves), load_run(saved["run"])};
    if (daily.moves_left() <= 0) {
        saved["moves"].fail("the game is over");
    }
    return daily;
}

Json describe(const Daily& daily) {
    return describe(daily.run)
        .set("target", daily_star_scores.front())
        .set("day", day_name(daily.day))
        .set("moves_left", daily.moves_left())
        .set("stars", daily_stars(daily.score()));
}

} // namespace fourcade::fruit
