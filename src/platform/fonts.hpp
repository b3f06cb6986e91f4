// Glyphs from SDL2_ttf, one at a time. A character that our fonts lack, in another language or in a player's
// name, comes from fonts/fallback.ttf if there is one, or else from a font of the system's.
#pragma once

#include "stage/text.hpp"

#include <map>
#include <memory>

namespace fourcade {

class AssetStack;
class Problems;

struct Glyph {
    int advance = 0;
    /// Relative to the pen, at the top of the line.
    Rect ink;
    /// One byte of coverage for each pixel of `ink`.
    std::vector<std::uint8_t> coverage;
};

class Fonts : public TextMetrics {
public:
    /// A font that cannot be read is reported, and another stands in for it. It keeps `problems`.
    Fonts(const AssetStack& assets, Problems& problems);
    ~Fonts() override;
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Opens the fonts whose files have changed, and returns whether any had.
    bool refresh(const AssetStack& assets, Problems& problems);

    int width(std::string_view text, Font font) override;
    bool can_show(std::string_view text) override;
    /// The reference holds until a refresh changes a font.
    const Glyph& glyph(char32_t character, Font font);

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
    std::map<std::pair<Font, char32_t>, Glyph> glyphs_;
};

} // namespace fourcade
