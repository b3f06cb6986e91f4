#include "games/defense/view/lines.hpp"

namespace fourcade::defense {

int row_pitch(const Strings& strings) {
    return line_pitch(strings("defense.name"), Font::regular);
}

int height_of(const Context& context, std::string_view words, int width, Font font) {
    const auto lines = static_cast<int>(wrap_text(context.metrics, words, font, width).size());
    return words.empty() ? 0 : lines * row_pitch(context.strings);
}

int write(Painter& painter, std::string_view words, Rect line, const TextStyle& style) {
    line.h = height_of(painter.context(), words, line.w, style.font);
    painter.paragraph(words, line, style);
    return line.h;
}

} // namespace fourcade::defense
