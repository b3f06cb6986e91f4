#include "tools/match/contestant.hpp"

#include "core/split.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <thread>

namespace fourcade::gomoku::match {

namespace {

using namespace std::chrono_literals;

constexpr auto time_to_start = 10s;
/// As other managers allow. The report shows each engine's longest move.
constexpr auto grace = 1s;
/// Some engines drop a command that comes the instant after their move.
constexpr auto breath = 10ms;
constexpr std::size_t longest_line = 1 << 16;
constexpr std::size_t longest_quote = 80;
constexpr std::array rule_codes{0, 1, 4};

/// OK, a refusal, or a number and a comma. Engines also write banners and messages, and UNKNOWN to a setting.
bool is_answer(std::string_view line) {
    const std::string word = ascii_lower(line.substr(0, line.find(' ')));
    const std::size_t comma = line.find(',');
    return word == "ok" || word == "error" ||
           (comma != std::string_view::npos && parse_integer(trimmed(line.substr(0, comma))));
}

std::string question_for(const Match& match, bool first) {
    if (match.moves().empty()) {
        return "BEGIN\n";
    }
    if (!first) {
        return fmt::format("TURN {},{}\n", match.moves().back().column, match.moves().back().row);
    }
    std::string question = "BOARD\n";
    for (const Move stone : match.stones()) {
        question += fmt::format("{},{},{}\n", stone.point.column, stone.point.row,
                                stone.side == match.to_move() ? 1 : 2);
    }
    return question + "DONE\n";
}

[[noreturn]] void refuse(std::string_view answer, std::string_view wanted) {
    throw Forfeit(fmt::format("it said \"{}\" in place of {}", shortened(answer, longest_quote), wanted));
}

} // namespace

TimeUsed& TimeUsed::operator+=(const TimeUsed& other) {
    moves += other.moves;
    total += other.total;
    longest = std::max(longest, other.longest);
    return *this;
}

void Contestant::start(Setup setup) {
    if (!process_) {
        process_.emplace(entrant_.path);
    }
    time_used_ = {};
    const std::string answer = ask(fmt::format("START {}\n", setup.size), time_to_start);
    if (ascii_lower(answer) != "ok") {
        refuse(answer, "OK");
    }
    process_->write(
        fmt::format("INFO rule {}\nINFO timeout_turn {}\nINFO timeout_match 0\nINFO time_left {}\n",
                    rule_codes[static_cast<int>(setup.rule)], entrant_.turn_ms, INT32_MAX));
    for (const std::string& setting : entrant_.settings) {
        process_->write(fmt::format("INFO {}\n", setting));
    }
}

Spot Contestant::move(const Match& match) {
    std::this_thread::sleep_until(last_heard_ + breath);
    const Clock::time_point asked = Clock::now();
    const std::string answer =
        ask(question_for(match, time_used_.moves == 0), std::chrono::milliseconds(entrant_.turn_ms) + grace);
    time_used_ += {1, last_heard_ - asked, last_heard_ - asked};
    const std::vector<std::string_view> parts = split_at(answer, ',');
    const auto number = [&](int place) {
        const std::optional<std::int64_t> found =
            parts.size() == 2 ? parse_integer(trimmed(parts[place])) : std::nullopt;
        if (!found || *found < 0 || *found >= match.setup().size) {
            refuse(answer, "a point on the board");
        }
        return static_cast<int>(*found);
    };
    return {number(0), number(1)};
}

void Contestant::dismiss() {
    if (process_) {
        process_->write("END\n");
        process_.reset();
    }
    unread_.clear();
}

std::string Contestant::ask(const std::string& question, Clock::duration patience) {
    std::this_thread::sleep_until(last_heard_ + breath);
    process_->write(question);
    for (const Clock::time_point deadline = Clock::now() + patience; Clock::now() < deadline;) {
        if (const std::size_t end = unread_.find_first_of("\r\n"); end != std::string::npos) {
            std::string line(trimmed(std::string_view(unread_).substr(0, end)));
            unread_.erase(0, end + 1);
            if (is_answer(line)) {
                last_heard_ = Clock::now();
                return line;
            }
        } else if (unread_.size() > longest_line) {
            throw Forfeit(fmt::format("it wrote a line of more than {} bytes", longest_line));
        } else if (const std::optional<std::string> more = process_->read(deadline)) {
            unread_ += *more;
        } else {
            throw Forfeit("it ended without an answer");
        }
    }
    throw Forfeit(fmt::format("it gave no answer in {} ms", patience / 1ms));
}

} // namespace fourcade::gomoku::match
