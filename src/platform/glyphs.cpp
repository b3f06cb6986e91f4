#include "platform/glyphs.hpp"

#include "platform/fonts.hpp"
#include "platform/handles.hpp"
#include "stage/characters.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// The two sizes for which Chinese fonts have bitmaps.
constexpr int chinese_text_size = 12;
constexpr int chinese_display_size = 16;
/// As tall as a character can be.
constexpr char32_t tallest_character = U'\u4E2D';

template <class IsInked>
Rect bounds_of_ink(Rect area, IsInked is_inked) {
    Point first{area.right(), area.bottom()};
    Point last = area.origin();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (is_inked(Point{x, y})) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x + 1), std::max(last.y, y + 1)};
            }
        }
    }
    return last.x > first.x ? Rect{first.x, first.y, last.x - first.x, last.y - first.y} : Rect{};
}

template <class IsInked>
Glyph traced(int advance, Rect area, IsInked is_inked) {
    Glyph glyph{.advance = advance, .ink = bounds_of_ink(area, is_inked)};
    for (int y = glyph.ink.y; y < glyph.ink.bottom(); ++y) {
        for (int x = glyph.ink.x; x < glyph.ink.right(); ++x) {
            glyph.coverage.push_back(is_inked(Point{x, y}) ? 255 : 0);
        }
    }
    return glyph;
}

/// Each stroke grows by a pixel to the right, unless it would then touch the next.
Glyph thickened(const Glyph& thin) {
    const auto was_inked = [&thin](int x, int y) {
        return thin.ink.contains(Point{x, y}) &&
               thin.coverage[(y - thin.ink.y) * thin.ink.w + x - thin.ink.x] != 0;
    };
    return traced(thin.advance + 1, thin.ink.grown(1), [&](Point at) {
        return was_inked(at.x, at.y) || (was_inked(at.x - 1, at.y) && !was_inked(at.x + 1, at.y));
    });
}

bool is_greek_or_cyrillic(char32_t character) {
    return character >= 0x370 && character < 0x530;
}

} // namespace

Glyph own_glyph(TTF_Font* face, char32_t character, Font font) {
    int left = 0;
    int top = 0;
    int advance = 0;
    TTF_GlyphMetrics32(face, character, &left, nullptr, nullptr, &top, &advance);
    // Solid glyphs are not smoothed, so even a borrowed font keeps to whole pixels.
    const Owned<SDL_Surface> surface(TTF_RenderGlyph32_Solid(face, character, {255, 255, 255, 255}));
    if (!surface) {
        return {.advance = advance};
    }
    const Rect area{std::min(left, 0), baseline(font) - std::max(TTF_FontAscent(face), top), surface->w,
                    surface->h};
    const auto* const pixels = static_cast<const std::uint8_t*>(surface->pixels);
    return traced(advance, area,
                  [&](Point at) { return pixels[(at.y - area.y) * surface->pitch + at.x - area.x] != 0; });
}

Glyph borrowed_glyph(TTF_Font* face, char32_t character, Font font) {
    const int size = font == Font::display ? chinese_display_size : chinese_text_size;
    TTF_SetFontSize(face, size);
    TTF_SetFontHinting(face, TTF_HINTING_MONO);
    Glyph glyph = own_glyph(face, character, font);
    if (is_wide(character)) {
        // Faces disagree on where these stand against the baseline.
        const Rect tallest = own_glyph(face, tallest_character, font).ink;
        glyph.ink.y += tallest.empty() ? 0 : inked_rows(font, true).bottom() - tallest.bottom();
        glyph.advance = size;
    } else if (is_greek_or_cyrillic(character)) {
        // A Chinese face gives each of them a whole square.
        glyph.ink.x = 0;
        glyph.advance = glyph.ink.w + 1;
    }
    // In 12 pixels a Chinese character has no room for thicker strokes.
    return font == Font::display || (font == Font::bold && !is_wide(character)) ? thickened(glyph) : glyph;
}

Glyph block_glyph(char32_t character, Font font) {
    return traced(5, {0, baseline(font) - 7, 4, 7}, [character](Point /*at*/) { return character != U' '; });
}

} // namespace fourcade
