#include "content/image_header.hpp"
#include "content/languages.hpp"
#include "content/mod_library.hpp"
#include "content/mod_lint.hpp"
#include "content/problems.hpp"
#include "content/sprite_book.hpp"
#include "content/table_words.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

std::string_view leaf_of(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view stem_of(std::string_view path) {
    return leaf_of(path).substr(0, leaf_of(path).rfind('.'));
}

bool ends_in(std::string_view path, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return path.ends_with(ending); });
}

bool lies_directly_in(std::string_view path, std::string_view folder) {
    return path.substr(0, path.size() - leaf_of(path).size()) == folder;
}

bool is_map(std::string_view path) {
    return lies_directly_in(path, "levels/defense/") && ends_in(path, {".tmx", ".tmj"});
}

bool is_painters_file(std::string_view path) {
    return ends_in(path, {".ase", ".aseprite", ".xcf", ".psd", ".kra", ".ora"});
}

/// Papers, previews, and the working files of paint programs, packers and Tiled.
bool is_for_people(std::string_view path) {
    constexpr std::array<std::string_view, 6> stems{"readme",  "license", "licence",
                                                    "copying", "preview", "screenshot"};
    return std::ranges::any_of(stems,
                               [&](std::string_view stem) { return leaf_of(path).starts_with(stem); }) ||
           path.starts_with("source/") || is_painters_file(path) ||
           (ends_in(path, {".txt", ".md", ".pdf", ".html", ".gpl", ".tps", ".ftpp", ".tiled-project",
                           ".tiled-session"}) &&
            !path.ends_with(".json.txt"));
}

/// What to do about a file that would be of no use in any folder; empty for another.
std::string_view advice_on_format(std::string_view path) {
    if (ends_in(path, {".webp", ".avif", ".heic", ".jxl", ".tga", ".tif", ".tiff", ".svg"})) {
        return "this format is not read; save the picture as a PNG";
    }
    if (ends_in(path, {".mp3", ".m4a", ".aac", ".flac", ".opus", ".aif", ".aiff", ".wma", ".mid"})) {
        return "this format is not read; convert the sound to Ogg Vorbis or WAV";
    }
    if (path.ends_with(".json.txt")) {
        return R"(nothing reads this file; take ".txt" off its name, which the file manager may be hiding)";
    }
    return is_archive_name(path) ? "an archive inside a mod is not opened; unpack it" : "";
}

/// Each of its lists is made only when a question needs it, which for most mods is never.
class FileLint {
public:
    explicit FileLint(const AssetStack& assets) : assets_(assets), built_in_(assets.layers().front()) {}

    bool is_idle(const std::string& path) {
        return !is_for_people(path) && (!advice_on_format(path).empty() || !is_read(path));
    }

    std::string advice_on(const std::string& path) {
        if (const std::string_view advice = advice_on_format(path); !advice.empty()) {
            return std::string(advice);
        }
        // The built-in sounds are all Ogg, but a WAV should keep its ending.
        const bool is_wav = path.ends_with(".wav");
        const auto with_ending = [](std::string_view name, const char* ending) {
            return std::string(name.substr(0, name.rfind('.'))) + ending;
        };
        const std::string_view nearest = nearest_path(is_wav ? with_ending(path, ".ogg") : path);
        if (path.starts_with("strings/") && leaf_of(nearest) != leaf_of(path)) {
            return "nothing reads this file; texts go in a JSON file named by its language's code, such as "
                   "strings/en.json";
        }
        return "nothing reads this file" +
               suggestion(is_wav && nearest.ends_with(".ogg") ? with_ending(nearest, ".wav") : nearest);
    }

private:
    const TableWords& words() {
        if (!words_) {
            words_ = words_in_mods(assets_);
        }
        return *words_;
    }

    bool is_read(const std::string& path) {
        if (path.starts_with("sprites/") || path == manifest_path || built_in_.has(path) || is_map(path)) {
            return true;
        }
        if (stands_for_built_in(path) || path.starts_with("fonts/fallback.")) {
            return true;
        }
        if (path.starts_with("strings/")) {
            return !language_of_file(path).empty();
        }
        if (lies_directly_in(path, "levels/fruit/")) {
            return path.ends_with(".json");
        }
        if (path.starts_with("levels/defense/") ||
            (lies_directly_in(path, "rules/defense/waves/") && path.ends_with(".json"))) {
            return words().contains(stem_of(path));
        }
        if ((path.starts_with("sounds/") || path.starts_with("music/")) && ends_in(path, {".ogg", ".wav"})) {
            // Such as gomoku/voice-ID for an opponent, and defense-ID for a region.
            const std::string_view stem = stem_of(path);
            return words().contains(stem) || words().contains(stem.substr(stem.find('-') + 1));
        }
        // A map may keep its pictures and tilesets anywhere in its mod.
        return ends_in(path, {".png", ".tsx", ".tsj", ".tx", ".tj"}) && has_maps() &&
               words().contains(stem_of(path));
    }

    /// In another of the formats that its reader takes.
    bool stands_for_built_in(const std::string& path) const {
        const auto swaps = [&](std::string_view theirs, const char* ours) {
            return path.ends_with(theirs) &&
                   built_in_.has(path.substr(0, path.size() - theirs.size()) + ours);
        };
        return swaps(".wav", ".ogg") || swaps(".otf", ".ttf") ||
               (lies_directly_in(path, "levels/defense/") && swaps(".json", ".tmx"));
    }

    bool has_maps() {
        if (!has_maps_) {
            has_maps_ =
                std::ranges::any_of(assets_.list("levels/defense", ""), [this](const std::string& path) {
                    return is_map(path) && assets_.file(path).origin() != built_in_.origin();
                });
        }
        return *has_maps_;
    }

    /// A file of the same name in another folder is likelier meant than one of another name in the same.
    std::string_view nearest_path(const std::string& path) {
        if (paths_.empty()) {
            paths_ = built_in_.list_deep("");
            paths_.insert(paths_.end(), {"strings/en.json", std::string(manifest_path)});
            Problems unheard;
            for (const std::string& name : SpriteBook(built_in_, unheard).names()) {
                paths_.push_back("sprites/" + name + ".png");
            }
        }
        std::vector<std::string_view> namesakes;
        std::ranges::copy_if(paths_, std::back_inserter(namesakes),
                             [&](const std::string& real) { return leaf_of(real) == leaf_of(path); });
        const auto is_elsewhere = [&](std::string_view real) {
            return !real.starts_with(path.substr(0, path.find('/') + 1));
        };
        if (!std::ranges::all_of(namesakes, is_elsewhere)) {
            std::erase_if(namesakes, is_elsewhere);
        }
        if (const std::string_view nearest = nearest_name(path, namesakes); !nearest.empty()) {
            return nearest;
        }
        if (!namesakes.empty()) {
            return *std::ranges::min_element(namesakes, {}, [](std::string_view real) {
                return std::pair(!real.starts_with("sprites/"), real.size());
            });
        }
        return nearest_name(path, std::vector<std::string_view>(paths_.begin(), paths_.end()));
    }

    const AssetStack& assets_;
    AssetStack built_in_;
    std::optional<TableWords> words_;
    std::optional<bool> has_maps_;
    std::vector<std::string> paths_;
};

/// Where there are pictures too, a paint program's own file is only their source.
void report_unexported_art(const ModSource& mod, Problems& problems) {
    const std::vector<std::string> art = mod.paths_under("sprites");
    const auto painting = std::ranges::find_if(art, is_painters_file);
    if (painting != art.end() && std::ranges::none_of(art, has_picture_extension)) {
        problems.report(mod.name(*painting) + ": a paint program's own file is not read; export it as a PNG");
    }
}

} // namespace

void lint_files(const ModSource& mod, const AssetStack& assets, Problems& problems) {
    FileLint lint(assets);
    int count = 0;
    const auto warn = [&](const std::string& name, const std::string& path) {
        if (++count <= most_lint_warnings) {
            problems.report(fmt::format("{}: {}", name, lint.advice_on(path)));
        }
    };
    for (const std::string& path : mod.paths_under("")) {
        if (lint.is_idle(path)) {
            warn(mod.name(path), path);
        }
    }
    for (const std::string& stray : mod.strays()) {
        if (const std::string path = ascii_lower(stray); !is_for_people(path)) {
            warn(mod.origin() + "/" + stray, path);
        }
    }
    if (count > most_lint_warnings) {
        problems.report(
            fmt::format("{}: nothing reads {} more of its files", mod.origin(), count - most_lint_warnings));
    }
    report_unexported_art(mod, problems);
}

} // namespace fourcade
