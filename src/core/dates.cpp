#include "core/dates.hpp"

#include <array>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <ctime>

namespace fourcade {

std::int64_t current_time() {
    std::int64_t time = std::time(nullptr);
    if (const char* const chosen = std::getenv("FOURCADE_NOW")) {
        std::from_chars(chosen, chosen + std::strlen(chosen), time);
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
