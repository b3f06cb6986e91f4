#include "core/days.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

TEST_CASE("a day turns at midnight UTC") {
    constexpr std::int64_t leap_day_2028 = 1'835'395'200;
    CHECK(day_name(day_at(leap_day_2028 - 1)) == "2028-02-28");
    CHECK(day_name(day_at(leap_day_2028)) == "2028-02-29");
    CHECK(day_name(day_at(leap_day_2028 + seconds_a_day)) == "2028-03-01");
    CHECK(date_of(day_at(leap_day_2028)).weekday == 1);
}

TEST_CASE("a time outside the calendar gives its first or last day") {
    CHECK(day_name(day_at(INT64_MIN)) == "1970-01-01");
    CHECK(day_name(day_at(INT64_MAX)) == "9999-12-31");
}

TEST_CASE("a day's name reads back, and nothing else reads") {
    for (Day day = 0; day <= last_day; day += 9973) {
        CHECK(day_named(day_name(day)) == day);
    }
    for (const char* name :
         {"", "2027-02-29", "2027-13-01", "1969-12-31", "2027/01/01", "2027-1-1", "tomorrow!!"}) {
        CHECK_FALSE(day_named(name).has_value());
    }
}

} // namespace
} // namespace fourcade
