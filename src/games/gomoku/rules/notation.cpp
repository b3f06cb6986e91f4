#include "games/gomoku/rules/notation.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku {
namespace {

constexpr std::size_t longest_quote = 12;

/// Cuts one character and the digits after it from the front of `text`.
std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_not_of("0123456789", 1));
    text = trimmed(text.substr(word.size()));
    return word;
}

} // namespace

std::optional<Spot> parse_point(std::string_view name, int size) {
    constexpr std::size_t longest_name = 3;
    const auto number = parse_integer(name.substr(name.empty() ? 0 : 1));
    if (!number || name.front() < 'a' || name.front() > 'z' || name.size() > longest_name) {
        return std::nullopt;
    }
    return Spot{name.front() - 'a', size - static_cast<int>(*number)};
}

std::string explain(Refusal refusal, int size) {
    switch (refusal) {
    case Refusal::taken: return "is already taken";
    case Refusal::off_board: return fmt::format("is off the {0}x{0} board", size);
    case Refusal::forbidden: return "is forbidden to Black";
    case Refusal::choice_due: return "comes before the colours are chosen";
    case Refusal::game_over: break;
    }
    return "comes after the end of the game";
}

char column_capital(int column) {
    return static_cast<char>('A' + column);
}

int row_number(int row, int size) {
    return size - row;
}

std::string point_name(Spot point, int size) {
    return fmt::format("{}{}", static_cast<char>('a' + point.column), row_number(point.row, size));
}

std::string move_string(const Match& match) {
    std::string text;
    for (const Spot point : match.moves()) {
        text += point_name(point, match.setup().size);
    }
    return text;
}

Match replay(std::string_view moves, Setup setup) {
    return replay(moves, Match(setup));
}

Match replay(std::string_view moves, Match match) {
    const Setup setup = match.setup();
    const std::string lower = ascii_lower(moves);
    for (std::string_view rest = trimmed(lower); !rest.empty();) {
        const int number = match.move_count() + 1;
        const std::string_view from_here = rest;
        const std::string_view word = take_word(rest);
        const auto point = parse_point(word, setup.size);
        if (!point) {
            throw Error(fmt::format("move {}: expected a point such as h8 at \"{}\"", number,
                                    shortened(from_here, longest_quote)));
        }
        if (const auto refusal = match.play_as_recorded(*point)) {
            throw Error(fmt::format("move {}: {} {}", number, word, explain(*refusal, setup.size)));
        }
    }
    return match;
}

} // namespace fourcade::gomoku
