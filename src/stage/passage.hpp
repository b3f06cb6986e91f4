// Text that is given the room it needs, or made to suit the room there is.
#pragma once

#include "stage/painter.hpp"

namespace fourcade {

/// From a paragraph's top to that of whatever is stacked under it. An empty one takes no room.
int passage_height(const Context& context, std::string_view words, int width, Font font = Font::regular);
/// A paragraph from the top of `box`, whatever the box's height. Returns its passage_height.
int draw_passage(Painter& painter, std::string_view words, Rect box, const TextStyle& style = {});
/// A paragraph in the middle of the box's height, and cut off at its edges.
void draw_centred(Painter& painter, std::string_view words, Rect box, const TextStyle& style);

/// As narrow as a paragraph can be without taking another line, so that no word is left alone on the last.
Size balanced_size(TextMetrics& metrics, std::string_view words, int most_width);

/// A label in the display font for as long as that fits, and then in bold.
void draw_large_label(Painter& painter, std::string_view words, Rect box, TextStyle style);

} // namespace fourcade
