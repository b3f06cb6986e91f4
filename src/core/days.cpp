#include "core/days.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace fourcade {

Day day_at(std::int64_t time) {
    return static_cast<Day>(std::clamp<std::int64_t>(time / seconds_a_day, 0, last_day));
}

Date date_of(Day day) {
    const std::chrono::sys_days point{std::chrono::days(day)};
    const std::chrono::year_month_day date(point);
    return {.year = static_cast<int>(date.year()),
            .month = static_cast<int>(static_cast<unsigned>(date.month())),
            .day = static_cast<int>(static_cast<unsigned>(date.day())),
            .weekday = static_cast<int>(std::chrono::weekday(point).iso_encoding()) - 1};
}

std::string day_name(Day day) {
    const Date date = date_of(day);
    return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::optional<Day> day_named(std::string_view name) {
    if (name.size() != day_name(0).size()) {
        return std::nullopt;
    }
    const auto part = [name](std::size_t start, std::size_t length) {
        return static_cast<int>(parse_integer(name.substr(start, length)).value_or(0));
    };
    const std::chrono::year_month_day date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (!date.ok()) {
        return std::nullopt;
    }
    const auto day = static_cast<Day>(std::chrono::sys_days(date).time_since_epoch().count());
    return day >= 0 && day_name(day) == name ? std::optional(day) : std::nullopt;
}

} // namespace fourcade
