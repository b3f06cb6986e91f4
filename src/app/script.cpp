#include "app/script.hpp"

#include "app/application.hpp"
#include "app/script_lines.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace fourcade {
namespace {

constexpr std::size_t longest_line = 65536;

} // namespace

Script::Script(const std::string& path) : name_(path == "-" ? "standard input" : path) {
    if (path != "-") {
        text_ = decode_text(read_file(path));
    }
}

std::optional<std::string> Script::next_line() {
    if (text_) {
        if (read_ >= text_->size()) {
            return std::nullopt;
        }
        const std::size_t end = std::min(text_->find('\n', read_), text_->size());
        const std::size_t start = std::exchange(read_, end + 1);
        return text_->substr(start, end - start);
    }
    std::string line;
    int byte = 0;
    // A signal ends the read as the end of input does, so SIGTERM quits in good order.
    while ((byte = std::getchar()) != EOF && byte != '\n' && line.size() <= longest_line) {
        line.push_back(static_cast<char>(byte));
    }
    return byte == EOF && line.empty() ? std::nullopt : std::optional(decode_text(line));
}

std::optional<std::string> Script::run(Application& application) {
    for (int number = 1; application.running(); ++number) {
        const std::optional<std::string> line = next_line();
        if (!line) {
            break;
        }
        try {
            if (line->size() > longest_line) {
                throw Error(fmt::format("longer than the limit of {} bytes", longest_line));
            }
            if (const std::string_view words = trimmed(*line); !words.empty() && !words.starts_with('#')) {
                perform_line(application, words);
            }
        } catch (const Error& error) {
            return fmt::format("{}: line {}: {}", name_, number, error.what());
        }
        application.poll_events();
    }
    return std::nullopt;
}

} // namespace fourcade
