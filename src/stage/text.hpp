// How text looks, and how it is measured and broken into lines.
#pragma once

#include "stage/palette.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

enum class Font { regular, bold, display };
enum class Align { left, centre, right };

constexpr int line_height(Font font) {
    return font == Font::display ? 20 : 12;
}

/// From the top of a line. Capitals are 7 high, or 14 in the display font.
constexpr int baseline(Font font) {
    return line_height(font) - 2;
}

struct TextStyle {
    Font font = Font::regular;
    Color color = palette::stone5;
    Align align = Align::left;
    /// Each of these three is left out while it is clear.
    Color outline = palette::clear;
    Color shadow = palette::clear;
    /// For the lower part of the letters, as on a logo.
    Color lower = palette::clear;
};

class TextMetrics {
public:
    virtual ~TextMetrics() = default;
    virtual int width(std::string_view text, Font font) = 0;
    /// Whether some font has each of its characters.
    virtual bool can_show(std::string_view /*text*/) { return true; }
};

/// Breaks at "\n", at spaces and between Chinese characters, and inside a word only if it is wider than a
/// line.
std::vector<std::string> wrap_text(TextMetrics& metrics, std::string_view text, Font font, int width);
/// From one line's top to the next one's, where there is room. Chinese characters fill their lines, so they
/// are set further apart.
int line_pitch(std::string_view text, Font font);
/// Of a box in which a paragraph has that room.
int paragraph_height(TextMetrics& metrics, std::string_view text, Font font, int width);
/// Ends in an ellipsis if it had to be cut.
std::string fit_text(TextMetrics& metrics, std::string_view text, Font font, int width);

} // namespace fourcade
