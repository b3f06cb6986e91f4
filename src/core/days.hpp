// Days of the UTC calendar, which begin at the same moment everywhere.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fourcade {

/// Counted from 1970-01-01.
using Day = int;

inline constexpr int seconds_a_day = 86'400;
inline constexpr int days_a_week = 7;
/// 9999-12-31
inline constexpr Day last_day = 2'932'896;

struct Date {
    int year = 0;
    /// These two count from 1.
    int month = 0;
    int day = 0;
    /// From 0, for Monday.
    int weekday = 0;
};

/// `time` is in seconds since 1970. One outside the calendar gives its first or last day.
Day day_at(std::int64_t time);
Date date_of(Day day);
/// 2031-04-09
std::string day_name(Day day);
/// Nothing unless it is exactly as day_name writes it.
std::optional<Day> day_named(std::string_view name);

} // namespace fourcade
