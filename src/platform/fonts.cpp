#include "platform/fonts.hpp"

#include "content/topmost.hpp"
#include "core/text.hpp"
#include "platform/handles.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

using Face = std::shared_ptr<TTF_Font>;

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

Face open_system_face(const char* path, int size) {
    TTF_Font* const face = TTF_OpenFont(path, size);
    return face != nullptr ? Face(face, TTF_CloseFont) : nullptr;
}

/// FreeType opens a font that is cut short, and then draws nothing.
bool is_cut_short(std::string_view bytes) {
    const auto number_at = [bytes](std::size_t at, std::size_t length) {
        std::uint64_t number = 0;
        for (const char byte : bytes.substr(std::min(at, bytes.size()), length)) {
            number = number << 8U | static_cast<unsigned char>(byte);
        }
        return number;
    };
    const bool has_directory = number_at(0, 4) == 0x10000 || bytes.starts_with("OTTO");
    for (std::size_t table = 0; has_directory && table < number_at(4, 2); ++table) {
        const std::size_t entry = 12 + 16 * table;
        if (number_at(entry + 8, 4) + number_at(entry + 12, 4) > bytes.size()) {
            return true;
        }
    }
    return false;
}

Face open_face(const AssetFile& file, int size) {
    const auto bytes = std::make_shared<const std::string>(file.read());
    TTF_Font* const face =
        bytes->empty() || is_cut_short(*bytes)
            ? nullptr
            : TTF_OpenFontRW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1, size);
    if (face == nullptr) {
        throw Error(file.name() + ": not a readable font");
    }
    TTF_SetFontHinting(face, TTF_HINTING_NONE);
    // The face reads from the bytes for as long as it lives.
    return {face, [bytes](TTF_Font* open) { TTF_CloseFont(open); }};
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
    std::array<Topmost<Face>, face_names.size()> ours;
    std::vector<Face> borrowed;

    TTF_Font* face_for(char32_t character, Font font) {
        const auto has_it = [character](const Face& face) {
            return face && TTF_GlyphIsProvided32(face.get(), character) != 0;
        };
        const Face& wanted = ours[static_cast<int>(font)].get();
        if (has_it(wanted)) {
            return wanted.get();
        }
        for (const Topmost<Face>& other : ours) {
            if (has_it(other.get())) {
                return other.get().get();
            }
        }
        for (std::size_t index = 0; index < system_fonts.size(); ++index) {
            if (index == borrowed.size()) {
                borrowed.push_back(open_system_face(system_fonts[index], line_height(Font::regular) - 1));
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
    refresh(assets, problems);
}

bool Fonts::refresh(const AssetStack& assets, Problems& problems) {
    bool changed = false;
    for (const Font font : {Font::regular, Font::bold, Font::display}) {
        const auto index = static_cast<std::size_t>(font);
        const auto open = [font](const AssetFile& file) { return open_face(file, line_height(font)); };
        const std::string stem = std::string("fonts/") + face_names[index];
        changed = faces_->ours[index].choose(versions_of(assets, stem, {".ttf", ".otf"}), problems, open) ||
                  changed;
    }
    if (changed) {
        glyphs_.clear();
    }
    return changed;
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
