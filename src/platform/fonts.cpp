#include "platform/fonts.hpp"

#include "content/topmost.hpp"
#include "core/text.hpp"
#include "platform/glyphs.hpp"
#include "platform/handles.hpp"
#include "platform/system_fonts.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>
#include <optional>

namespace fourcade {
namespace {

using Face = std::shared_ptr<TTF_Font>;

constexpr std::array face_names{"regular", "bold", "display"};

/// For a character that no font has. It is the stand-in that looks least like a fault.
constexpr char32_t unknown_character = U'?';

Face open_system_face(const SystemFont& font) {
    Face first;
    for (long index = 0; index < (first ? TTF_FontFaces(first.get()) : 1); ++index) {
        TTF_Font* const opened = TTF_OpenFontIndex(font.path.c_str(), line_height(Font::regular), index);
        if (opened == nullptr) {
            break;
        }
        Face face(opened, TTF_CloseFont);
        const char* const family = TTF_FontFaceFamilyName(opened);
        if (family != nullptr && std::string_view(family).find(font.family) != std::string_view::npos) {
            return face;
        }
        first = first ? first : face;
    }
    return first;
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

bool has(const Face& face, char32_t character) {
    return face && TTF_GlyphIsProvided32(face.get(), character) != 0;
}

} // namespace

struct Fonts::Faces {
    Problems& problems;
    std::array<Topmost<Face>, face_names.size()> ours;
    std::vector<AssetFile> fallback_files;
    /// Nothing from here on is opened or looked for until a character needs it.
    std::optional<Topmost<Face>> fallback;
    std::optional<std::vector<SystemFont>> installed;
    std::vector<Face> borrowed;

    bool open_fallback(Problems& faults) {
        return fallback->choose(fallback_files, faults, [](const AssetFile& file) {
            return open_face(file, line_height(Font::regular));
        });
    }

    TTF_Font* our_face_for(char32_t character, Font font) const {
        if (const Face& wanted = ours[static_cast<int>(font)].get(); has(wanted, character)) {
            return wanted.get();
        }
        for (const Topmost<Face>& other : ours) {
            if (has(other.get(), character)) {
                return other.get().get();
            }
        }
        return nullptr;
    }

    TTF_Font* other_face_for(char32_t character) {
        if (!fallback) {
            fallback.emplace();
            open_fallback(problems);
        }
        if (has(fallback->get(), character)) {
            return fallback->get().get();
        }
        if (!installed) {
            installed = find_system_fonts();
        }
        for (std::size_t index = 0; index < installed->size(); ++index) {
            if (index == borrowed.size()) {
                borrowed.push_back(open_system_face((*installed)[index]));
            }
            if (has(borrowed[index], character)) {
                return borrowed[index].get();
            }
        }
        return nullptr;
    }

    Glyph render(char32_t character, Font font) {
        if (TTF_Font* const face = our_face_for(character, font)) {
            return own_glyph(face, character, font);
        }
        if (TTF_Font* const face = other_face_for(character)) {
            return borrowed_glyph(face, character, font);
        }
        TTF_Font* const face = our_face_for(unknown_character, font);
        return face != nullptr ? own_glyph(face, unknown_character, font) : block_glyph(character, font);
    }
};

Fonts::Fonts(const AssetStack& assets, Problems& problems)
    : faces_(std::make_unique<Faces>(Faces{.problems = problems})) {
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
    faces_->fallback_files = versions_of(assets, "fonts/fallback", {".ttf", ".otf"});
    std::erase_if(faces_->fallback_files, [](const AssetFile& file) { return !file.exists(); });
    changed = (faces_->fallback && faces_->open_fallback(problems)) || changed;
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
        place->second = faces_->render(character, font);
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

bool Fonts::can_show(std::string_view text) {
    return std::ranges::all_of(code_points(text), [this](char32_t character) {
        return faces_->our_face_for(character, Font::regular) != nullptr ||
               faces_->other_face_for(character) != nullptr;
    });
}

} // namespace fourcade
