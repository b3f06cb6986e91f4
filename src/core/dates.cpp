#include "core/dates.hpp"

#include "core/days.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <ctime>

namespace fourcade {

std::int64_t current_time() {
    const char* const chosen = std::getenv("FOURCADE_NOW");
    if (chosen == nullptr || *chosen == '\0') {
        return std::time(nullptr);
    }
    const std::int64_t time = parse_integer(chosen).value_or(-1);
    if (time < 0 || time / seconds_a_day > last_day) {
        throw Error(fmt::format("FOURCADE_NOW: expected seconds since 1970, such as 1798761600, found \"{}\"",
                                shortened(chosen, 40)));
    }
    return time;
}

std::string local_date(std::int64_t time) {
    const auto seconds = static_cast<std::time_t>(time);
    const std::tm* const local = std::localtime(&seconds);
    std::array<char, 32> text{};
    return {text.data(), local != nullptr ? std::strftime(text.data(), text.size(), "%Y-%m-%d", local) : 0};
}

std::string utc_time(std::int64_t time) {
    const auto seconds = static_cast<std::time_t>(time);
    const std::tm* const utc = std::gmtime(&seconds);
    std::array<char, 32> text{};
    return {text.data(),
            utc != nullptr ? std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", utc) : 0};
}

} // namespace fourcade
