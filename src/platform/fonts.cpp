#include "platform/fonts.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/handles.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

using Face = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

constexpr std::array face_names{"regular", "bold", "display"};

constexpr std::array system_fonts{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
    "C:/Windows/Fonts/tahoma.ttf",
    "C:/Windows/Fonts/simsun.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
};

Face open_face(const std::string& path, int size) {
    return {TTF_OpenFont(path.c_str(), size), TTF_CloseFont};
}

/// What shows where there is no font at all.
Glyph block_glyph(char32_t character, Font font) {
    const Rect ink{0, baseline(font) - 7, character == U' ' ? 0 : 4, 7};
    return {5, ink, std::vector<std::uint8_t>(static_cast<std::size_t>(ink.w * ink.h), 255)};
}

Glyph render_glyph(TTF_Font* face, char32_t character, Font font) {
    Glyph glyph;
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, character, &left, nullptr, nullptr, &top, &glyph.advance);
    // Solid glyphs are not smoothed, so even a borrowed font keeps to whole pixels.
    const Owned<SDL_Surface> surface(TTF_RenderGlyph32_Solid(face, character, {255, 255, 255, 255}));
    if (!surface) {
        return glyph;
    }
    glyph.ink = {std::min(left, 0), baseline(font) - std::max(TTF_FontAscent(face), top), surface->w,
                 surface->h};
    for (int y = 0; y < surface->h; ++y) {
        const auto* const row = static_cast<const std::uint8_t*>(surface->pixels) + y * surface->pitch;
        for (int x = 0; x < surface->w; ++x) {
            glyph.coverage.push_back(row[x] != 0 ? 255 : 0);
        }
    }
    return glyph;
}

} // namespace

struct Fonts::Faces {
    std::vector<Face> ours;
    std::vector<Face> borrowed;

    TTF_Font* face_for(char32_t character, Font font) {
        const auto has_it = [character](const Face& face) {
            return face && TTF_GlyphIsProvided32(face.get(), character) != 0;
        };
        const Face& wanted = ours[static_cast<int>(font)];
        if (has_it(wanted)) {
            return wanted.get();
        }
        if (const auto other = std::find_if(ours.begin(), ours.end(), has_it); other != ours.end()) {
            return other->get();
        }
        for (std::size_t index = 0; index < system_fonts.size(); ++index) {
            if (index == borrowed.size()) {
                borrowed.push_back(open_face(system_fonts[index], line_height(Font::regular) - 1));
            }
            if (has_it(borrowed[index])) {
                TTF_SetFontHinting(borrowed[index].get(), TTF_HINTING_MONO);
                return borrowed[index].get();
            }
        }
        return wanted.get();
    }
};

Fonts::Fonts(const AssetStack& assets, Problems& problems) : faces_(std::make_unique<Faces>()) {
    if (TTF_Init() != 0) {
        fail_with_sdl_error("cannot start the font library");
    }
    for (const Font font : {Font::regular, Font::bold, Font::display}) {
        const std::string path =
            assets.locate(std::string("fonts/") + face_names[static_cast<int>(font)] + ".ttf");
        const Face& face = faces_->ours.emplace_back(open_face(path, line_height(font)));
        if (face) {
            TTF_SetFontHinting(face.get(), TTF_HINTING_NONE);
        } else {
            problems.report(path + (is_file(path) ? ": not a readable font" : ": the file is missing"));
        }
    }
}

Fonts::~Fonts() {
    faces_.reset();
    TTF_Quit();
}

const Glyph& Fonts::glyph(char32_t character, Font font) {
    const auto [place, is_new] = glyphs_.try_emplace({font, character});
    if (is_new) {
        TTF_Font* const face = faces_->face_for(character, font);
        place->second = face != nullptr ? render_glyph(face, character, font) : block_glyph(character, font);
    }
    return place->second;
}

int Fonts::width(std::string_view text, Font font) {
    int total = 0;
    for (const char32_t character : code_points(text)) {
        total += glyph(character, font).advance;
    }
    return total;
}

} // namespace fourcade
