// Times, which are seconds since 1970, as text. One that the calendar cannot hold gives an empty text.
#pragma once

#include <cstdint>
#include <string>

namespace fourcade {

/// The clock's, or the number in the environment variable FOURCADE_NOW, which lets a script choose its day.
std::int64_t current_time();
/// 2031-04-09, in the user's time zone.
std::string local_date(std::int64_t time);
/// 2031-04-09T18:30:00Z
std::string utc_time(std::int64_t time);

} // namespace fourcade
