#include "games/slots/view/passage.hpp"

#include <algorithm>

namespace fourcade::slots {

int height_of(std::string_view words, int width, const Context& context, Font font) {
    return words.empty() ? 0 : paragraph_height(context.metrics, words, font, width);
}

int draw_passage(Painter& painter, std::string_view words, Rect box, const TextStyle& style) {
    box.h = height_of(words, box.w, painter.context(), style.font);
    painter.paragraph(words, box, style);
    return box.h + line_pitch(words, style.font) - line_height(style.font);
}

void draw_centred(Painter& painter, std::string_view words, Rect box, const TextStyle& style) {
    const Painter::Scope inside = painter.clip(box.grown(1));
    const int spare = std::max(0, box.h - height_of(words, box.w, painter.context(), style.font));
    box.y += spare / 2;
    box.h -= spare;
    painter.paragraph(words, box, style);
}

} // namespace fourcade::slots
