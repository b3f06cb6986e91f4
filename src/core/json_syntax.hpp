// What stands between JSON as people type it and a strict parser: the slips that are forgiven, and plain
// words for those that are not.
#pragma once

#include <string>
#include <string_view>

namespace fourcade {

/// The index of the last character of the string or comment that opens at `start`.
std::size_t end_of_aside(std::string_view text, std::size_t start);

/// They become blanks, which keeps lines and columns true. Throws an Error that names `source` for nesting
/// that would overflow the stack when the value is copied.
std::string without_trailing_commas(std::string text, std::string_view source);

/// "line 2, column 8: " and the cause, from the parser's own words and how far it had read.
std::string syntax_fault(std::string_view text, std::size_t bytes_read, std::string_view parsers_words);

} // namespace fourcade
