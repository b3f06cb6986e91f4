// Text of several lines, in a place that is sized to it or that it is centred in.
#pragma once

#include "stage/painter.hpp"

namespace fourcade::slots {

/// How high a paragraph is when its lines have all the room that they want.
int height_of(std::string_view words, int width, const Context& context, Font font = Font::regular);
/// Draws a paragraph with that room, whatever the box's height. Returns how far below the next one starts.
int draw_passage(Painter& painter, std::string_view words, Rect box, const TextStyle& style = {});
/// Wrapped, in the middle of the box's height.
void draw_centred(Painter& painter, std::string_view words, Rect box, const TextStyle& style);

} // namespace fourcade::slots
