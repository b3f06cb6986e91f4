#include "games/gomoku/records/transcript.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/gomoku/records/formats.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr std::size_t longest_text = 80;
constexpr std::size_t longest_excerpt = 24;

} // namespace

void Transcript::add(Entry entry) {
    if (entries.size() == max_record_entries) {
        fail_at(entry.line, fmt::format("more than {} stones and moves", max_record_entries));
    }
    entries.push_back(std::move(entry));
}

std::vector<TextLine> lines_of(std::string_view text) {
    std::vector<TextLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty()) {
            if (lines.size() == max_record_entries) {
                fail_at(number, fmt::format("more than {} lines", max_record_entries));
            }
            lines.push_back({number, line});
        }
        text.remove_prefix(end);
    }
    return lines;
}

void fail_at(int line, std::string_view cause) {
    throw Error(fmt::format("line {}: {}", line, cause));
}

void require_game(int game, int games) {
    if (game < 1 || game > games) {
        throw Error(fmt::format("there is no game {}; it holds {}", game, games));
    }
}

std::string excerpt(std::string_view text) {
    return '"' + shortened(plain_text(text), longest_excerpt) + '"';
}

std::string plain_text(std::string_view text) {
    constexpr std::size_t longest_character = 4;
    std::u32string points = code_points(text.substr(0, (longest_text + 1) * longest_character));
    const auto is_control = [](char32_t point) { return point < U' ' || (point >= 0x7F && point <= 0xA0); };
    std::replace_if(points.begin(), points.end(), is_control, U' ');
    return shortened(trimmed(to_utf8(points)), longest_text);
}

int parse_size(std::string_view text, int line) {
    const std::size_t cross = text.find_first_of("xX:");
    const auto width = parse_integer(trimmed(text.substr(0, cross)));
    const auto height =
        cross == std::string_view::npos ? width : parse_integer(trimmed(text.substr(cross + 1)));
    if (!width || !height) {
        fail_at(line, "expected a board size at " + excerpt(text));
    }
    if (*width != *height || *width < Board::smallest || *width > Board::largest) {
        fail_at(line, fmt::format("the board is {}x{}, but must be square and from {} to {} points wide",
                                  *width, *height, Board::smallest, Board::largest));
    }
    return static_cast<int>(*width);
}

std::optional<Rule> parse_rule(std::string_view text) {
    const std::string name = ascii_lower(trimmed(text));
    if (name.starts_with("renju") || name == "rif" || name == "4" || name == "2") {
        return Rule::renju;
    }
    if (name.starts_with("standard") || name == "1") {
        return Rule::standard;
    }
    if (name.starts_with("free") || name == "0") {
        return Rule::freestyle;
    }
    return std::nullopt;
}

void require_moves_only(const Match& match, std::string_view format) {
    if (!match.is_plain()) {
        throw Error(
            fmt::format("{} cannot hold set-up stones or a game that White starts; use .sgf", format));
    }
}

} // namespace fourcade::gomoku
