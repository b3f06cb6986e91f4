// What SGF's properties mean for a game of Gomoku.
#include "core/text.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/records/sgf_syntax.hpp"
#include "games/gomoku/records/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

/// On a board up to this size, "tt" is a pass.
constexpr int largest_with_tt_pass = 19;
constexpr int moves_a_line = 12;

Spot parse_sgf_point(std::string_view text, int line) {
    const std::string letters = ascii_lower(trimmed(text));
    const auto is_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    if (letters.size() != 2 || !is_letter(letters[0]) || !is_letter(letters[1])) {
        fail_at(line, "expected a point such as hh at " + excerpt(text));
    }
    return {letters[0] - 'a', letters[1] - 'a'};
}

std::string sgf_point(Spot point) {
    return fmt::format("[{}{}]", static_cast<char>('a' + point.column), static_cast<char>('a' + point.row));
}

void take_move(Transcript& transcript, const SgfValue& value, Side side) {
    const std::string_view text = trimmed(value.text);
    if (text.empty() || (text == "tt" && transcript.size <= largest_with_tt_pass)) {
        transcript.add({.kind = Entry::Kind::pass, .side = side, .line = value.line});
        return;
    }
    const Spot point = parse_sgf_point(text, value.line);
    transcript.add({Entry::Kind::move, point, side, value.line, std::string(value.name) + sgf_point(point)});
}

/// One point, or a rectangle of them such as "aa:cc". With no side, they are cleared.
void take_set_up(Transcript& transcript, const SgfValue& value, std::optional<Side> side) {
    const std::string_view text = trimmed(value.text);
    if (text.empty()) {
        return;
    }
    const std::size_t colon = text.find(':');
    const Spot from = parse_sgf_point(text.substr(0, colon), value.line);
    const Spot to =
        colon == std::string_view::npos ? from : parse_sgf_point(text.substr(colon + 1), value.line);
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
        for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column);
             ++column) {
            transcript.add({side ? Entry::Kind::set_up : Entry::Kind::clear,
                            {column, row},
                            side,
                            value.line,
                            std::string(value.name) + sgf_point({column, row})});
        }
    }
}

void take_result(Transcript& transcript, std::string_view value) {
    const std::string text = ascii_lower(trimmed(value));
    if (text == "0" || text == "draw") {
        transcript.result = Result::draw;
    } else if (text.starts_with("b+") || text.starts_with("w+")) {
        transcript.result = text.front() == 'b' ? Result::black : Result::white;
        if (text.size() > 2 && (text[2] == 'r' || text[2] == 't')) {
            transcript.ending = text[2] == 'r' ? Ending::resignation : Ending::time;
        }
    }
}

void take_value(Transcript& transcript, const SgfValue& value) {
    const std::string_view name = value.name;
    if (name == "B" || name == "W") {
        take_move(transcript, value, name == "B" ? Side::black : Side::white);
    } else if (name == "AB" || name == "AW") {
        take_set_up(transcript, value, name == "AB" ? Side::black : Side::white);
    } else if (name == "AE") {
        take_set_up(transcript, value, std::nullopt);
    } else if (name == "PL") {
        const bool white = ascii_lower(value.text) == "w" || value.text == "2";
        transcript.add(
            {.kind = Entry::Kind::turn, .side = white ? Side::white : Side::black, .line = value.line});
    } else if (name == "SZ") {
        transcript.size = parse_size(value.text, value.line);
    } else if (name == "RU") {
        transcript.rule = parse_rule(value.text);
    } else if (name == "RE") {
        take_result(transcript, value.text);
    } else if (name == "OS") {
        // The property is our own, so another program's use of the name is no fault.
        const std::int64_t stones = parse_integer(trimmed(value.text)).value_or(0);
        transcript.opening_stones = static_cast<int>(std::clamp<std::int64_t>(stones, 0, INT16_MAX));
    } else if (name == "PB" || name == "PW") {
        (name == "PB" ? transcript.black : transcript.white) = plain_text(value.text);
    }
}

/// In Shift JIS, GBK and Big5 a character's second byte may look like a backslash or a bracket.
/// Each such character becomes U+FFFD.
std::string without_double_bytes(std::string_view bytes, bool shift_jis) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const auto byte = static_cast<unsigned char>(bytes[at]);
        if (byte < 0x80) {
            text += bytes[at];
            continue;
        }
        const bool half_width_kana = shift_jis && byte >= 0xA1 && byte <= 0xDF;
        const bool has_second = at + 1 < bytes.size() && static_cast<unsigned char>(bytes[at + 1]) >= '@';
        at += has_second && !half_width_kana ? 1 : 0;
        text += "\xEF\xBF\xBD";
    }
    return text;
}

bool is_unicode(std::string_view bytes) {
    return bytes.find('\0') != std::string_view::npos || to_utf8(code_points(bytes)) == bytes;
}

/// The ways to decode the file, likeliest first.
std::vector<std::string> readings_of(std::string_view bytes) {
    std::vector<std::string> readings{decode_text(bytes)};
    if (is_unicode(bytes)) {
        return readings;
    }
    const std::string lower = ascii_lower(bytes);
    const auto declares = [&lower](const std::string& name) {
        return lower.find("ca[" + name) != std::string::npos;
    };
    const bool chinese_or_korean = declares("gb") || declares("big5") || declares("euc");
    const bool japanese = declares("shift") || declares("sjis");
    readings.insert(chinese_or_korean ? readings.begin() : readings.end(),
                    decode_text(without_double_bytes(bytes, false)));
    readings.insert(japanese ? readings.begin() : readings.end(),
                    decode_text(without_double_bytes(bytes, true)));
    return readings;
}

std::string sgf_result(const Match& match) {
    const std::optional<Side> winner = match.winner();
    if (!winner) {
        return match.result() ? "RE[0]" : "";
    }
    constexpr std::array<std::string_view, ending_names.size()> reasons{"", "", "F", "R", "T", ""};
    return fmt::format("RE[{}+{}]", *winner == Side::black ? 'B' : 'W',
                       reasons.at(static_cast<std::size_t>(match.ending().value_or(Ending::five))));
}

std::string sgf_set_up(const Match& match) {
    std::string black;
    std::string white;
    for (const Move stone : match.preset()) {
        (stone.side == Side::black ? black : white) += sgf_point(stone.point);
    }
    const bool plain = match.preset().empty() && match.mover(0) == Side::black;
    return (black.empty() ? "" : "AB" + black) + (white.empty() ? "" : "AW" + white) +
           (plain ? "" : fmt::format("PL[{}]", match.mover(0) == Side::black ? 'B' : 'W'));
}

} // namespace

Transcript read_sgf(std::string_view bytes, int game) {
    // CA is too often missing or wrong to trust. A wrong reading stops at a comment, or swallows what follows
    // it.
    const std::vector<std::string> readings = readings_of(bytes);
    std::string_view fullest;
    SgfExtent most{.values = -1};
    for (const std::string& reading : readings) {
        if (const SgfExtent extent = measure_sgf(reading); extent.values > most.values) {
            most = extent;
            fullest = reading;
        }
    }
    Transcript transcript{.games = most.games};
    scan_sgf(fullest, game, [&transcript](const SgfValue& value) { take_value(transcript, value); });
    return transcript;
}

std::string write_sgf(const Record& record) {
    const Match& match = record.match;
    std::string text =
        fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]", match.setup().size, name_of(match.setup().rule));
    text += record.black.empty() ? "" : "PB[" + escape_sgf(record.black) + "]";
    text += record.white.empty() ? "" : "PW[" + escape_sgf(record.white) + "]";
    text += record.opening_stones == 0 ? "" : fmt::format("OS[{}]", record.opening_stones);
    text += sgf_result(match) + sgf_set_up(match);
    for (int index = 0; index < match.move_count(); ++index) {
        text += index % moves_a_line == 0 ? "\n;" : ";";
        text += (match.mover(index) == Side::black ? "B" : "W") + sgf_point(match.moves()[index]);
    }
    return text + ")\n";
}

} // namespace fourcade::gomoku
