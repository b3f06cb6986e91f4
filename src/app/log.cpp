#include "app/log.hpp"

#include "core/dates.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <ctime>
#include <system_error>

namespace fourcade {

int print(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Error("standard output cannot be written: " + std::generic_category().message(errno));
    }
    return 0;
}

void print_error(std::string_view message) {
    std::fputs(fmt::format("fourcade: {}\n", message).c_str(), stderr);
    std::fflush(stderr);
}

void Log::write(std::string_view message) const {
    constexpr std::size_t most_bytes = 64'000;
    print_error(message);
    try {
        std::string text = is_file(path_) ? read_file(path_) : "";
        if (text.size() > most_bytes) {
            text.erase(0, text.find('\n', text.size() - most_bytes / 2) + 1);
        }
        write_file(path_, fmt::format("{}{} {}\n", text, utc_time(std::time(nullptr)), message));
    } catch (const Error&) {
        // Standard error has it.
    }
}

} // namespace fourcade
