#pragma once

#include <optional>
#include <string_view>

namespace fourcade {

/// Nothing unless the whole text is one number such as `-12.5` or `1e-05`. The C library's parsers follow the
/// locale, and libc++ has no from_chars for it.
std::optional<double> parse_decimal(std::string_view text);

} // namespace fourcade
