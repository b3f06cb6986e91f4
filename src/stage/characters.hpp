// What differs between Latin letters and the square characters of Chinese and Japanese.
#pragma once

#include "core/geometry.hpp"
#include "stage/text.hpp"

namespace fourcade {

/// A character or a mark that fills a square. They are written without spaces.
constexpr bool is_wide(char32_t character) {
    return (character >= 0x2E80 && character < 0xA000) || (character >= 0xF900 && character < 0xFB00) ||
           (character >= 0xFF01 && character < 0xFF61) || (character >= 0x20000 && character < 0x40000);
}

/// The rows of a line that capitals fill, or else wide characters, which share their middle.
constexpr Rect inked_rows(Font font, bool wide) {
    const int capitals = font == Font::display ? 14 : 7;
    const int beyond = !wide ? 0 : (font == Font::display ? 1 : 2);
    return {0, baseline(font) - capitals - beyond, 0, capitals + 2 * beyond};
}

} // namespace fourcade
