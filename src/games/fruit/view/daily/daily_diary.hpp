// A profile's days of Daily. All of it is read from the days' rankings, which a first attempt enters with
// its first pop, so there is nothing for a restart or a crash to undo.
#pragma once

#include "games/fruit/rules/daily.hpp"
#include "shell/arcade.hpp"

namespace fourcade::fruit {

class Diary {
public:
    Diary(const Arcade& arcade, const Game& game, const Mode& mode)
        : arcade_(arcade), game_(game), mode_(mode) {}

    Day today() const { return day_at(arcade_.now()); }
    std::optional<Points> score_on(Day day) const;
    /// Whether a game of this day, started now, would be ranked.
    bool is_open(Day day) const;
    /// Whether this game's next pop is to be ranked.
    bool ranks(const Daily& daily, const std::string& run) const;
    int streak() const;
    Ranking ranking(Day day, int most) const;

private:
    std::optional<BestRun> entry_on(Day day) const;

    const Arcade& arcade_;
    const Game& game_;
    const Mode& mode_;
};

/// "9 Apr"
std::string short_date(const Strings& strings, Day day);
/// "9 April 2031"
std::string long_date(const Strings& strings, Day day);

} // namespace fourcade::fruit
