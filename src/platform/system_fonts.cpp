#include "platform/system_fonts.hpp"

#include "core/paths.hpp"
#include "core/split.hpp"
#include "core/text.hpp"

#include <SDL_stdinc.h>

#include <array>
#include <map>

namespace fourcade {
namespace {

struct KnownFont {
    /// In small letters.
    std::string_view file;
    std::string_view family;
};

constexpr std::array<KnownFont, 29> known_fonts{{
    // Greek and Cyrillic.
    {"dejavusans.ttf", ""},
    {"tahoma.ttf", ""},
    // Chinese with bitmaps that were drawn for our two sizes.
    {"wqy-zenhei.ttc", "Sharp"},
    {"simsun.ttc", ""},
    {"uming.ttc", "CN"},
    // Chinese outlines that keep their strokes apart.
    {"notosanscjk-regular.ttc", "CJK SC"},
    {"notosanscjk-vf.ttc", "CJK SC"},
    {"notosanscjk-vf.otf.ttc", "CJK SC"},
    {"notosanscjk.ttc", "CJK SC"},
    {"notosanscjksc-regular.otf", ""},
    {"notosanssc-regular.otf", ""},
    {"notosanssc-regular.ttf", ""},
    {"sourcehansanscn-regular.otf", ""},
    {"sourcehansanssc-regular.otf", ""},
    {"sourcehansans-regular.ttc", " SC"},
    {"sourcehansans.ttc", " SC"},
    {"msyh.ttc", ""},
    {"msyh.ttf", ""},
    {"hiragino sans gb.ttc", ""},
    {"pingfang.ttc", " SC"},
    {"stheiti light.ttc", " SC"},
    // Better than nothing.
    {"wqy-microhei.ttc", ""},
    {"droidsansfallbackfull.ttf", ""},
    {"droidsansfallback.ttf", ""},
    {"arial unicode.ttf", ""},
    {"malgun.ttf", ""},
    {"applesdgothicneo.ttc", ""},
    {"unifont.otf", ""},
    {"unifont.ttf", ""},
}};

#ifdef _WIN32
constexpr char list_separator = ';';
#else
constexpr char list_separator = ':';
#endif

/// Each folder that a variable lists, with `below` added.
void add_listed(std::vector<std::string>& folders, const char* variable, std::string_view below) {
    const char* const list = SDL_getenv(variable);
    for (const std::string_view folder : split_at(list != nullptr ? list : "", list_separator)) {
        folders.push_back(std::string(folder).append(below));
    }
}

std::vector<std::string> font_folders() {
    std::vector<std::string> folders;
    add_listed(folders, "FOURCADE_FONT_DIRS", "");
    if (!folders.empty()) {
        return folders;
    }
    folders = {"/usr/share/fonts",      "/usr/local/share/fonts", "/run/host/fonts",
               "/run/host/local-fonts", "/run/host/user-fonts",   "/run/current-system/sw/share/X11/fonts",
               "/System/Library/Fonts", "/Library/Fonts"};
    add_listed(folders, "HOME", "/.local/share/fonts");
    add_listed(folders, "HOME", "/.fonts");
    add_listed(folders, "HOME", "/Library/Fonts");
    add_listed(folders, "XDG_DATA_HOME", "/fonts");
    add_listed(folders, "WINDIR", "/Fonts");
    add_listed(folders, "LOCALAPPDATA", "/Microsoft/Windows/Fonts");
    return folders;
}

} // namespace

std::vector<SystemFont> find_system_fonts() {
    namespace fs = std::filesystem;
    std::map<std::size_t, SystemFont> by_rank;
    for (const std::string& folder : font_folders()) {
        std::error_code fault;
        fs::recursive_directory_iterator entry(to_path(folder), fs::directory_options::skip_permission_denied,
                                               fault);
        for (; !fault && entry != fs::recursive_directory_iterator(); entry.increment(fault)) {
            const std::string name = ascii_lower(to_utf8(entry->path().filename()));
            for (std::size_t rank = 0; rank < known_fonts.size(); ++rank) {
                if (known_fonts[rank].file == name) {
                    by_rank.try_emplace(rank, SystemFont{to_utf8(entry->path()), known_fonts[rank].family});
                }
            }
        }
    }
    std::vector<SystemFont> fonts;
    fonts.reserve(by_rank.size());
    for (auto& [rank, font] : by_rank) {
        fonts.push_back(std::move(font));
    }
    return fonts;
}

} // namespace fourcade
