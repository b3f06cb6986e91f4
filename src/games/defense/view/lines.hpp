// Lines of text one under another. Chinese characters fill their lines, so in that language they are set
// further apart.
#pragma once

#include "stage/painter.hpp"

namespace fourcade::defense {

/// From one line's top to the next one's, in the player's language.
int row_pitch(const Strings& strings);
/// From a paragraph's top to that of whatever follows it. An empty one takes no room.
int height_of(const Context& context, std::string_view words, int width, Font font = Font::regular);
/// A paragraph as wide as `line`, from its top. Returns its height_of.
int write(Painter& painter, std::string_view words, Rect line, const TextStyle& style = {});

} // namespace fourcade::defense
