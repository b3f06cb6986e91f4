#include "stage/text.hpp"

#include "core/text.hpp"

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

} // namespace

std::vector<std::string> wrap_text(TextMetrics& metrics, std::string_view text, Font font, int width) {
    const std::u32string points = code_points(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = points; !rest.empty();) {
        std::size_t length = fitting(metrics, rest, font, width);
        if (length < rest.size()) {
            const std::size_t gap = rest.find_last_of(U" \n", length);
            length = gap != std::u32string_view::npos ? gap : (length == 0 ? 1 : length);
        }
        lines.push_back(to_utf8(rest.substr(0, length)));
        rest.remove_prefix(length);
        rest.remove_prefix(rest.starts_with(U' ') || rest.starts_with(U'\n') ? 1 : 0);
    }
    return lines;
}

std::string fit_text(TextMetrics& metrics, std::string_view text, Font font, int width) {
    if (metrics.width(text, font) <= width) {
        return std::string(text);
    }
    const std::u32string points = code_points(text);
    return to_utf8(points.substr(0, fitting(metrics, points, font, width - metrics.width("…", font)))) + "…";
}

} // namespace fourcade
