// Move strings as people write them: "h8i9", "H8 I9", "1. h8, 2. i9", or "20x20 k10j9".
#include "core/text.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/records/transcript.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr std::string_view digits = "0123456789";

void skip_separators(std::string_view& text) {
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t,;.-\""), text.size()));
        const std::size_t after_number = text.find_first_not_of(digits);
        if (text.starts_with("\xC2\xA0")) {
            text.remove_prefix(2);
        } else if (after_number != 0 && after_number != std::string_view::npos &&
                   (text[after_number] == '.' || text[after_number] == ')')) {
            text.remove_prefix(after_number + 1);
        } else {
            return;
        }
    }
}

void take_size(Transcript& transcript, TextLine& line) {
    const std::size_t cross = line.text.find_first_not_of(digits);
    if (cross != 0 && cross != std::string_view::npos && line.text[cross] == 'x') {
        const std::string_view size = line.text.substr(0, line.text.find_first_not_of(digits, cross + 1));
        transcript.size = parse_size(size, line.number);
        line.text.remove_prefix(size.size());
    }
}

/// `point` was read for the default board. Rows count from the bottom, so a higher one is negative.
bool fits_only_a_larger_board(Spot point) {
    const int needed = std::max(point.column + 1, row_number(point.row, Setup().size));
    return needed > Setup().size && needed <= board_sizes.back();
}

} // namespace

Transcript read_moves(std::string_view text) {
    const std::string lower = ascii_lower(text);
    std::vector<TextLine> lines = lines_of(lower);
    Transcript transcript;
    if (!lines.empty()) {
        take_size(transcript, lines.front());
    }
    for (auto [number, rest] : lines) {
        for (skip_separators(rest); !rest.empty(); skip_separators(rest)) {
            const std::string_view word = rest.substr(0, rest.find_first_not_of(digits, 1));
            const std::optional<Spot> point = parse_point(word, transcript.size);
            if (!point) {
                fail_at(number, fmt::format("move {}: expected a point such as h8 at {}",
                                            transcript.entries.size() + 1, excerpt(rest)));
            }
            if (transcript.size == Setup().size && fits_only_a_larger_board(*point)) {
                fail_at(number, fmt::format("move {}: {} {}; name a larger one first, as in \"20x20 k10\"",
                                            transcript.entries.size() + 1, word,
                                            explain(Refusal::off_board, transcript.size)));
            }
            transcript.add({.point = *point, .line = number, .spelling = std::string(word)});
            rest.remove_prefix(word.size());
        }
    }
    return transcript;
}

std::string write_moves(const Record& record) {
    require_moves_only(record.match, "a move string");
    const int size = record.match.setup().size;
    const std::string moves = move_string(record.match);
    const bool named = size != Setup().size || moves.empty();
    return named ? std::string(trimmed(fmt::format("{0}x{0} {1}", size, moves))) : moves;
}

} // namespace fourcade::gomoku
