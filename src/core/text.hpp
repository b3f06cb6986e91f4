// Text is UTF-8 everywhere inside the program. Nothing here depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace fourcade {

/// A text file's bytes as UTF-8 with "\n" line ends. Reads UTF-8 and UTF-16, with or without a byte order
/// mark, and takes anything else as Windows-1252.
std::string decode_text(std::string_view bytes);

/// Each byte that is not valid UTF-8 becomes U+FFFD.
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view points);

std::string_view trimmed(std::string_view text);
std::string ascii_lower(std::string_view text);
/// At most `most` characters, the last an ellipsis if any were cut.
std::string shortened(std::string_view text, std::size_t most);
/// Nothing unless the whole text is one decimal number.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// The cause for a message: `"pare" is unknown; did you mean "pear"?`
std::string unknown_name(std::string_view name, std::span<const std::string_view> known);

} // namespace fourcade
