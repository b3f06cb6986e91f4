#include "stage/text.hpp"

#include "core/text.hpp"
#include "stage/characters.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// How many characters from the start fit in `width`, stopping at a line break.
std::size_t fitting(TextMetrics& metrics, std::u32string_view text, Font font, int width) {
    std::size_t count = 0;
    while (count < text.size() && text[count] != U'\n') {
        width -= metrics.width(to_utf8(text.substr(count, 1)), font);
        if (width < 0) {
            break;
        }
        ++count;
    }
    return count;
}

/// Whether a line may end before the character at `index`.
bool may_break(std::u32string_view text, std::size_t index) {
    constexpr std::u32string_view never_first =
        U"!%),.:;?]}/×·’”…—、。〉》」』】〕！％），．：；？］｝～ー々";
    constexpr std::u32string_view never_last = U"([{+/×‘“〈《「『【〔（［｛";
    const char32_t next = text[index];
    if (next == U' ' || next == U'\n') {
        return true;
    }
    return index > 0 && text[index - 1] != U' ' && (is_wide(text[index - 1]) || is_wide(next)) &&
           never_first.find(next) == std::u32string_view::npos &&
           never_last.find(text[index - 1]) == std::u32string_view::npos;
}

/// The length of the first line, given that `most` characters fit and more follow.
std::size_t first_line(std::u32string_view text, std::size_t most) {
    for (std::size_t length = most + 1; length-- > 0;) {
        if (may_break(text, length)) {
            return length;
        }
    }
    return most == 0 ? 1 : most;
}

} // namespace

std::vector<std::string> wrap_text(TextMetrics& metrics, std::string_view text, Font font, int width) {
    const std::u32string points = code_points(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = points; !rest.empty();) {
        std::size_t length = fitting(metrics, rest, font, width);
        length = length < rest.size() ? first_line(rest, length) : length;
        lines.push_back(to_utf8(rest.substr(0, length)));
        rest.remove_prefix(length);
        rest.remove_prefix(rest.starts_with(U' ') || rest.starts_with(U'\n') ? 1 : 0);
    }
    return lines;
}

int line_pitch(std::string_view text, Font font) {
    constexpr int leading = 2;
    return line_height(font) + (std::ranges::any_of(code_points(text), is_wide) ? leading : 0);
}

int paragraph_height(TextMetrics& metrics, std::string_view text, Font font, int width) {
    const auto lines = static_cast<int>(wrap_text(metrics, text, font, width).size());
    return lines == 0 ? 0 : (lines - 1) * line_pitch(text, font) + line_height(font);
}

std::string fit_text(TextMetrics& metrics, std::string_view text, Font font, int width) {
    if (metrics.width(text, font) <= width) {
        return std::string(text);
    }
    const std::u32string points = code_points(text);
    return to_utf8(points.substr(0, fitting(metrics, points, font, width - metrics.width("…", font)))) + "…";
}

} // namespace fourcade
