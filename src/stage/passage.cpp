#include "stage/passage.hpp"

#include <algorithm>

namespace fourcade {

int passage_height(const Context& context, std::string_view words, int width, Font font) {
    return static_cast<int>(wrap_text(context.metrics, words, font, width).size()) * line_pitch(words, font);
}

int draw_passage(Painter& painter, std::string_view words, Rect box, const TextStyle& style) {
    box.h = paragraph_height(painter.context().metrics, words, style.font, box.w);
    painter.paragraph(words, box, style);
    return box.h + line_pitch(words, style.font) - line_height(style.font);
}

void draw_centred(Painter& painter, std::string_view words, Rect box, const TextStyle& style) {
    const Painter::Scope inside = painter.clip(box.grown(1));
    const int spare =
        std::max(0, box.h - paragraph_height(painter.context().metrics, words, style.font, box.w));
    box.y += spare / 2;
    box.h -= spare;
    painter.paragraph(words, box, style);
}

Size balanced_size(TextMetrics& metrics, std::string_view words, int most_width) {
    constexpr int step = 8;
    const int height = paragraph_height(metrics, words, Font::regular, most_width);
    int width = most_width;
    while (width - step > most_width / 2 &&
           paragraph_height(metrics, words, Font::regular, width - step) == height) {
        width -= step;
    }
    return {width, height};
}

void draw_large_label(Painter& painter, std::string_view words, Rect box, TextStyle style) {
    style.font = painter.width(words, Font::display) <= box.w ? Font::display : Font::bold;
    painter.label(words, box, style);
}

} // namespace fourcade
