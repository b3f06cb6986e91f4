// One character as pixels, from a face of SDL2_ttf's.
#pragma once

#include "stage/text.hpp"

#include <SDL_ttf.h>

namespace fourcade {

struct Glyph;

/// From a face that was opened at the font's line height.
Glyph own_glyph(TTF_Font* face, char32_t character, Font font);
/// From any other face, whose size it sets. A Chinese character takes the same room whichever face lends it,
/// so a layout that fits with one fits with all.
Glyph borrowed_glyph(TTF_Font* face, char32_t character, Font font);
/// What shows where there is no font at all.
Glyph block_glyph(char32_t character, Font font);

} // namespace fourcade
