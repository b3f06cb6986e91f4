#include "games/fruit/view/daily/daily_diary.hpp"

#include "games/fruit/rules/daily_streak.hpp"

namespace fourcade::fruit {
namespace {

std::string date_text(const Strings& strings, Day day, const std::string& form) {
    const Date date = date_of(day);
    return strings("calendar." + form + ".date",
                   {{"day", date.day},
                    {"month", strings("calendar." + form + ".months." + std::to_string(date.month))},
                    {"year", std::to_string(date.year)}});
}

} // namespace

std::optional<BestRun> Diary::entry_on(Day day) const {
    return arcade_.store.best_run(game_.board(mode_, day_name(day)));
}

std::optional<Points> Diary::score_on(Day day) const {
    const std::optional<BestRun> entry = entry_on(day);
    return entry ? std::optional(entry->score) : std::nullopt;
}

bool Diary::is_open(Day day) const {
    return !entry_on(day) && !is_bygone(day, [this](Day other) { return entry_on(other).has_value(); });
}

bool Diary::ranks(const Daily& daily, const std::string& run) const {
    if (daily.score() == 0) {
        return is_open(daily.day);
    }
    // With another score, a second copy of the program has played this game on, and that one counts.
    const std::optional<BestRun> entry = entry_on(daily.day);
    return entry && entry->run == run && entry->score == daily.score();
}

int Diary::streak() const {
    return streak_on(today(), [this](Day day) { return entry_on(day).has_value(); });
}

Ranking Diary::ranking(Day day, int most) const {
    const std::optional<BestRun> entry = entry_on(day);
    return arcade_.store.ranking(game_.board(mode_, day_name(day)), most, entry ? entry->run : "");
}

std::string short_date(const Strings& strings, Day day) {
    return date_text(strings, day, "short");
}

std::string long_date(const Strings& strings, Day day) {
    return date_text(strings, day, "long");
}

} // namespace fourcade::fruit
