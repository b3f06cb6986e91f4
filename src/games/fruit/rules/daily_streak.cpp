#include "games/fruit/rules/daily_streak.hpp"

namespace fourcade::fruit {
namespace {

/// Yesterday, if there is none from today on.
Day latest_played(Day today, const WasPlayed& was_played) {
    Day day = today + days_a_week;
    while (day >= today && !was_played(day)) {
        --day;
    }
    return day;
}

} // namespace

bool is_bygone(Day day, const WasPlayed& was_played) {
    return latest_played(day, was_played) > day;
}

int streak_on(Day today, const WasPlayed& was_played) {
    const Day latest = latest_played(today, was_played);
    int streak = 0;
    while (was_played(latest - streak)) {
        ++streak;
    }
    return streak;
}

} // namespace fourcade::fruit
