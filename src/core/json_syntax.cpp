#include "core/json_syntax.hpp"

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

struct Slip {
    /// A part of what nlohmann-json says of it.
    std::string_view sign;
    std::string_view cause;
};

/// The first that fits is told.
constexpr std::array slips{
    Slip{"missing closing quote", "a closing quote is missing"},
    Slip{"(LF) must be escaped", R"(a closing quote is missing; in a text, write a line break as \n)"},
    Slip{"must be escaped", R"(a text holds a tab or another control character; write a tab as \t)"},
    Slip{"invalid string", R"(this escape is unknown; write a backslash as \\)"},
    Slip{"invalid comment", "a comment runs from // to the end of its line, or from /* to */"},
    Slip{"number overflow", "this number is too large"},
    Slip{"invalid number", "a number is written as 12, -3 or 0.5"},
    Slip{"unexpected end of input", "the file ends too soon; is a closing bracket missing?"},
    Slip{"expected end of input", "more follows the end; is there a closing bracket too many?"},
    Slip{"unexpected ']'; expected '}'", "expected } before this ]"},
    Slip{"unexpected '}'; expected ']'", "expected ] before this }"},
    Slip{"unexpected ':'", "a colon belongs only after a key, inside { }; is a comma or a { missing?"},
    Slip{"; expected ':'", "expected a colon after the key"},
    Slip{"; expected string literal", "expected a key in double quotes"},
    Slip{"; expected '}'", "is a comma missing before this?"},
    Slip{"; expected ']'", "is a comma missing before this?"},
};

/// The stretch around `at` that has no blank and none of JSON's marks.
std::string_view word_at(std::string_view text, std::size_t at) {
    constexpr std::string_view marks = " \t\n{}[]:,\"";
    const std::size_t start = at == 0 ? 0 : text.find_last_of(marks, at - 1) + 1;
    return text.substr(start, text.find_first_of(marks, at) - start);
}

std::string cause_of(std::string_view text, std::size_t at, std::string_view parsers_words) {
    // What the parser quotes of the file must not be taken for its own words.
    const std::string_view own = parsers_words.substr(0, parsers_words.find("; last read"));
    if (own.ends_with("invalid literal")) {
        const std::string word = shortened(word_at(text, at), 30);
        const bool has_odd_marks =
            std::ranges::any_of(word, [](unsigned char c) { return c == '\'' || c > '~'; });
        return fmt::format("found {}; {}", word,
                           has_odd_marks ? R"(JSON takes only plain marks: " : and ,)"
                                         : "expected a number, true, false, or words in double quotes");
    }
    const auto slip = std::ranges::find_if(
        slips, [own](const Slip& each) { return own.find(each.sign) != std::string_view::npos; });
    return std::string(slip != slips.end() ? slip->cause : "expected a value here");
}

} // namespace

std::size_t end_of_aside(std::string_view text, std::size_t start) {
    if (text[start] == '/') {
        const bool block = text.substr(start, 2) == "/*";
        const std::size_t close = block ? text.find("*/", start + 2) : text.find('\n', start);
        return close == std::string_view::npos ? text.size() : close + (block ? 1 : 0);
    }
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

std::string without_trailing_commas(std::string text, std::string_view source) {
    int depth = 0;
    std::size_t last_token = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' || c == '/') {
            last_token = c == '"' ? at : last_token;
            at = end_of_aside(text, at);
            continue;
        }
        if ((c == '[' || c == '{') && ++depth > Field::max_depth) {
            throw Error(fmt::format("{}: nested more than {} deep", source, Field::max_depth));
        }
        if (c == ']' || c == '}') {
            --depth;
            text[last_token] = text[last_token] == ',' ? ' ' : text[last_token];
        }
        if (c != ' ' && c != '\t' && c != '\n') {
            last_token = at;
        }
    }
    return text;
}

std::string syntax_fault(std::string_view text, std::size_t bytes_read, std::string_view parsers_words) {
    const std::size_t at = std::min(std::max<std::size_t>(bytes_read, 1) - 1, text.size());
    const std::string_view before = text.substr(0, at);
    return fmt::format("line {}, column {}: {}", std::ranges::count(before, '\n') + 1,
                       code_points(before.substr(before.rfind('\n') + 1)).size() + 1,
                       trimmed(text).empty() ? "the file is empty" : cause_of(text, at, parsers_words));
}

} // namespace fourcade
