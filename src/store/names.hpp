// What a player may be called: any Unicode text on one line that shows something.
#pragma once

#include <string>
#include <string_view>

namespace fourcade {

/// In characters.
inline constexpr int max_name_length = 40;

enum class NameFault { none, empty, too_long, unprintable, taken };

/// Without blanks of any script at its ends.
std::string tidy_name(std::string_view typed);
/// Judges a tidy name, by itself.
NameFault name_fault(std::string_view name);
bool is_printable(char32_t point);

} // namespace fourcade
