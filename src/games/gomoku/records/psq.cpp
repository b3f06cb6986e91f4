// Piskvork's .psq, and the older .rec from which it grew: a header, a move a line, and a trailer.
#include "core/text.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/records/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace fourcade::gomoku {
namespace {

using Lines = std::span<const TextLine>;

constexpr std::string_view signature = "piskvorky";
constexpr int rec_size = 20;

/// The numbers of "x,y" or "x,y,milliseconds"; none for any other line.
std::vector<int> move_numbers(std::string_view line) {
    std::vector<int> numbers;
    while (!line.empty()) {
        const std::size_t comma = std::min(line.find(','), line.size());
        const auto number = parse_integer(trimmed(line.substr(0, comma)));
        if (!number || numbers.size() == 3) {
            return {};
        }
        numbers.push_back(static_cast<int>(std::clamp<std::int64_t>(*number, -1, INT32_MAX)));
        line.remove_prefix(std::min(comma + 1, line.size()));
    }
    return numbers.size() < 2 ? std::vector<int>() : numbers;
}

/// The tournament judge's last line, such as "1,Renju".
bool is_league(std::string_view line) {
    return line.size() > 2 && line[0] >= '0' && line[0] <= '2' && line[1] == ',' && line[2] >= 'A' &&
           line.find(',', 2) == std::string_view::npos;
}

/// Whether a line is a move or a damaged one, rather than a name or an end code.
bool resembles_move(std::string_view line) {
    const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const auto digits = std::count_if(line.begin(), line.end(), is_digit);
    const auto letters = std::count_if(line.begin(), line.end(),
                                       [](char byte) { return static_cast<unsigned char>(byte) >= 'A'; });
    if (digits == 0 || parse_integer(line)) {
        return false;
    }
    const bool has_fields = line.find_first_of(",;\t") != std::string_view::npos;
    return letters == 0 || (has_fields && (is_digit(line.front()) || letters <= digits));
}

/// Taking a damaged move for the trailer's first line would silently cut the game short.
void check_trailer(Lines trailer) {
    const auto is_move = [](const TextLine& line) { return !move_numbers(line.text).empty(); };
    if (trailer.empty()) {
        return;
    }
    const std::string_view first = trailer.front().text;
    const bool names_a_rule = is_league(first) && parse_rule(first.substr(2));
    if ((resembles_move(first) && !names_a_rule) || std::any_of(trailer.begin(), trailer.end(), is_move)) {
        fail_at(trailer.front().number, "expected a move such as 8,8,0 at " + excerpt(first));
    }
}

/// Returns the trailer. `origin` is the number of the top left point.
Lines take_moves(Transcript& transcript, Lines lines, int origin) {
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const std::vector<int> numbers = move_numbers(lines.front().text);
        if (numbers.empty()) {
            break;
        }
        const std::string_view text = lines.front().text;
        transcript.add({.point = {numbers[0] - origin, numbers[1] - origin},
                        .line = lines.front().number,
                        .spelling = plain_text(text.substr(0, text.find(',', text.find(',') + 1)))});
        transcript.times.push_back(numbers.size() > 2 ? std::max(numbers[2], 0) : 0);
    }
    check_trailer(lines);
    return lines;
}

/// A name that could be taken for a move or an end code follows its colour.
std::string name_line(std::string_view name, std::string_view colour) {
    std::string line = plain_text(name);
    if (line.empty() || resembles_move(line) || parse_integer(line)) {
        std::replace_if(
            line.begin(), line.end(), [](char byte) { return byte == ',' || byte == ';'; }, ' ');
        line = fmt::format("{} {}", colour, line);
    }
    return fmt::format("{}\r\n", trimmed(line));
}

} // namespace

Transcript read_psq(std::string_view text) {
    const std::vector<TextLine> lines = lines_of(text);
    if (lines.empty() || !ascii_lower(lines.front().text).starts_with(signature)) {
        fail_at(lines.empty() ? 1 : lines.front().number,
                "expected a header such as \"Piskvorky 15x15, 0:0, 0\"");
    }
    const std::string_view header = lines.front().text.substr(signature.size());
    Transcript transcript{.size = parse_size(header.substr(0, header.find(',')), lines.front().number)};
    const Lines trailer = take_moves(transcript, Lines(lines).subspan(1), 1);
    const auto league =
        std::find_if(trailer.begin(), trailer.end(), [](TextLine line) { return is_league(line.text); });
    if (league != trailer.end()) {
        transcript.rule = parse_rule(league->text.substr(2));
    }
    const auto is_name = [](TextLine line) { return !parse_integer(line.text) && !is_league(line.text); };
    if (trailer.size() >= 2 && is_name(trailer[0]) && is_name(trailer[1])) {
        // The names are in the order of the seats, and the header ends with the seat that moved first.
        const bool swapped = trimmed(header.substr(header.rfind(',') + 1)) == "1";
        transcript.black = plain_text(trailer[swapped ? 1 : 0].text);
        transcript.white = plain_text(trailer[swapped ? 0 : 1].text);
    }
    return transcript;
}

Transcript read_rec(std::string_view text) {
    const std::vector<TextLine> lines = lines_of(text);
    if (lines.size() < 2 || !move_numbers(lines[0].text).empty() || !move_numbers(lines[1].text).empty()) {
        fail_at(1, "expected the two players' names, a line each");
    }
    Transcript transcript{
        .size = rec_size, .black = plain_text(lines[0].text), .white = plain_text(lines[1].text)};
    take_moves(transcript, Lines(lines).subspan(2), 0);
    return transcript;
}

std::string write_psq(const Record& record) {
    const Match& match = record.match;
    require_moves_only(match, "a .psq file");
    std::string text = fmt::format("Piskvorky {0}x{0}, 0:0, 0\r\n", match.setup().size);
    for (std::size_t index = 0; index < match.moves().size(); ++index) {
        const Spot point = match.moves()[index];
        text += fmt::format("{},{},{}\r\n", point.column + 1, point.row + 1,
                            index < record.times.size() ? record.times[index] : 0);
    }
    if (!record.black.empty() || !record.white.empty()) {
        text += name_line(record.black, "Black") + name_line(record.white, "White");
    }
    text += "-1\r\n";
    if (match.setup().rule != Rule::freestyle) {
        const std::optional<Side> winner = match.winner();
        text += fmt::format("{},{}\r\n", winner ? static_cast<int>(*winner) + 1 : 0,
                            match.setup().rule == Rule::renju ? "Renju" : "Standard");
    }
    return text;
}

} // namespace fourcade::gomoku
