#include "core/dates.hpp"

#include <array>
#include <ctime>

namespace fourcade {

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
