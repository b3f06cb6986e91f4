#include "store/names.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::u32string_view blanks = U" \t\r\n\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
                                       U"\u2008\u2009\u200A\u200B\u200C\u200D\u202F\u205F\u2060\u3000\uFEFF"
                                       U"\u00AD\u115F\u1160\u180E\u200E\u200F\u2800\u3164\uFFA0";

} // namespace

std::string tidy_name(std::string_view typed) {
    const std::u32string points = code_points(typed);
    const std::size_t first = points.find_first_not_of(blanks);
    if (first == std::u32string::npos) {
        return {};
    }
    return to_utf8(points.substr(first, points.find_last_not_of(blanks) - first + 1));
}

NameFault name_fault(std::string_view name) {
    const std::u32string points = code_points(name);
    if (points.empty()) {
        return NameFault::empty;
    }
    if (std::ssize(points) > max_name_length) {
        return NameFault::too_long;
    }
    return std::all_of(points.begin(), points.end(), is_printable) ? NameFault::none : NameFault::unprintable;
}

bool is_printable(char32_t point) {
    const bool control = point < 0x20 || (point >= 0x7F && point < 0xA0);
    // Line breaks, and the marks that would reverse the rest of a table's row.
    const bool layout = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    const bool undecodable = point == 0xFFFD;
    return !control && !layout && !undecodable;
}

} // namespace fourcade
