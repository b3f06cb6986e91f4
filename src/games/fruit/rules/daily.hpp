// A game of Daily: twenty pops by Classic's rules, with only four kinds, on a board that the UTC date alone
// decides. Its numbers are in no table, and what a day deals must never change.
#pragma once

#include "core/days.hpp"
#include "games/fruit/rules/bots.hpp"

namespace fourcade::fruit {

inline constexpr int daily_moves = 20;
inline constexpr std::array<Points, 3> daily_star_scores{2000, 4000, 6500};
int daily_stars(Points score);

struct Daily {
    Day day = 0;
    int moves = daily_moves;
    /// Its target is out of reach, so it stays on its first stage.
    Run run;

    int moves_left() const { return moves - run.overall.pops; }
    Points score() const { return run.overall.score; }

    friend bool operator==(const Daily&, const Daily&) = default;
};

Daily start_daily(Day day);
/// As in Classic, until the moves run out.
Events choose(Daily& daily, Point cell);

/// The planner leaves one kind alone, to gather for the last move.
Daily play_daily(Bot bot, Day day);

Json save_daily(const Daily& daily);
/// Throws Error for anything that play could not go on from.
Daily load_daily(const Field& saved);
/// What a script's `dump` prints.
Json describe(const Daily& daily);

} // namespace fourcade::fruit
