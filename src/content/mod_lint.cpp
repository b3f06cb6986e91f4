#include "content/mod_lint.hpp"
#include "content/languages.hpp"

#include "content/mod_library.hpp"
#include "content/problems.hpp"
#include "content/sprite_book.hpp"
#include "content/table_words.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace fourcade {
namespace {

using Names = std::set<std::string, std::less<>>;
using Texts = std::map<std::string, std::string, std::less<>>;

/// For each mod, of each kind. Finding the nearest name takes time, and nobody reads more.
constexpr int most_warnings = 50;

std::string_view leaf_of(std::string_view path, char separator = '/') {
    return path.substr(path.rfind(separator) + 1);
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

/// Papers, previews, and the working files of paint programs, packers and Tiled.
bool is_for_people(std::string_view path) {
    constexpr std::array<std::string_view, 6> stems{"readme",  "license", "licence",
                                                    "copying", "preview", "screenshot"};
    return std::ranges::any_of(stems,
                               [&](std::string_view stem) { return leaf_of(path).starts_with(stem); }) ||
           path.starts_with("source/") ||
           ends_in(path, {".txt", ".md", ".pdf", ".html", ".ase", ".aseprite", ".xcf", ".psd", ".kra", ".ora",
                          ".gpl", ".tps", ".ftpp", ".tiled-project", ".tiled-session"});
}

bool is_unreadable_picture(std::string_view path) {
    return ends_in(path, {".webp", ".avif", ".heic", ".jxl", ".tga", ".tif", ".tiff", ".svg"});
}

void add_texts(const Field& group, const std::string& prefix, Texts& texts) {
    for (const auto& [name, member] : group.members()) {
        if (member.is_object()) {
            add_texts(member, prefix + name + ".", texts);
        } else {
            texts.emplace(prefix + name, member.is_text() ? member.text() : "");
        }
    }
}

std::vector<std::string_view> blanks_in(std::string_view text) {
    std::vector<std::string_view> blanks;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        if (const std::size_t open = text.rfind('{', close); open != std::string_view::npos) {
            blanks.push_back(text.substr(open + 1, close - open - 1));
        }
        text.remove_prefix(close + 1);
    }
    return blanks;
}

std::string suggestion(std::string_view nearest) {
    return nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest);
}

/// Each of its lists is made only when a question needs it, which for most mods is never.
class Lint {
public:
    Lint(const AssetStack& assets, Problems& problems)
        : assets_(assets), built_in_(assets.layers().front()), problems_(problems) {}

    void check_files(const ModSource& mod) {
        int count = 0;
        const auto warn = [&](const std::string& name, const std::string& path) {
            if (!is_for_people(path) && ++count <= most_warnings) {
                problems_.report(
                    fmt::format("{}: nothing reads this file{}", name, suggestion(nearest_path(path))));
            }
        };
        for (const std::string& path : mod.paths_under("")) {
            if (!is_read(path)) {
                warn(mod.name(path), path);
            } else if (is_unreadable_picture(path) && !is_for_people(path) && ++count <= most_warnings) {
                problems_.report(mod.name(path) + ": this format is not read; save the picture as a PNG");
            }
        }
        for (const std::string& stray : mod.strays()) {
            warn(mod.origin() + "/" + stray, ascii_lower(stray));
        }
        if (count > most_warnings) {
            problems_.report(
                fmt::format("{}: nothing reads {} more of its files", mod.origin(), count - most_warnings));
        }
    }

    void check_texts(const ModSource& mod) {
        int count = 0;
        for (const std::string& path : mod.paths_under("strings")) {
            Texts texts;
            if (is_read(path)) {
                unheard_.attempt([&] { add_texts(Field::parse(mod.read(path), path), "", texts); });
            }
            for (const auto& [key, text] : texts) {
                if (count >= most_warnings) {
                    return;
                }
                if (const std::string fault = fault_of_text(key, text); !fault.empty()) {
                    ++count;
                    problems_.report(fmt::format("{}: {}", mod.name(path), fault));
                }
            }
        }
    }

private:
    /// The ids and file names that the mods' tables, stages and maps bring in.
    const Names& words() {
        if (!words_) {
            words_.emplace();
            const std::vector<AssetStack> layers = assets_.layers();
            for (const AssetStack& layer : std::span(layers).subspan(1)) {
                words_->merge(words_in_tables(layer));
                for (const std::string& path : layer.list_deep("levels")) {
                    if (is_map(path) || lies_directly_in(path, "levels/fruit/")) {
                        words_->emplace(stem_of(path));
                    }
                }
            }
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
            return path.ends_with(".json") && std::ranges::count(path, '/') <= 2;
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
            for (const std::string& name : SpriteBook(built_in_, unheard_).names()) {
                paths_.push_back("sprites/" + name + ".png");
            }
        }
        std::vector<std::string_view> namesakes;
        std::ranges::copy_if(paths_, std::back_inserter(namesakes),
                             [&](const std::string& real) { return leaf_of(real) == leaf_of(path); });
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

    /// Empty if it has none.
    std::string fault_of_text(const std::string& key, std::string_view text) {
        if (!is_asked_for(key)) {
            return fmt::format("nothing shows the text \"{}\"{}", shortened(key, 80),
                               suggestion(nearest_key(key)));
        }
        const auto original = texts().find(key);
        if (original == texts_.end()) {
            return {};
        }
        // A text may be offered more blanks than ours uses, so only a near miss of one left unused is a slip.
        const std::vector<std::string_view> theirs = blanks_in(text);
        std::vector<std::string_view> unused = blanks_in(original->second);
        std::erase_if(unused, [&](std::string_view blank) { return std::ranges::count(theirs, blank) > 0; });
        for (const std::string_view blank : theirs) {
            const std::string_view meant = nearest_name(blank, unused);
            if (!meant.empty() && !is_built_in_blank(blank)) {
                return fmt::format("{}: nothing fills the blank \"{}\"{}", key, shortened(blank, 80),
                                   suggestion(meant));
            }
        }
        return {};
    }

    bool is_built_in_blank(std::string_view name) {
        const std::string blank = fmt::format("{{{}}}", name);
        return std::ranges::any_of(
            texts(), [&](const auto& text) { return text.second.find(blank) != std::string::npos; });
    }

    const Texts& texts() {
        if (texts_.empty()) {
            for (const std::string& path : language_files(built_in_, base_language)) {
                unheard_.attempt([&] { add_texts(built_in_.read_json(path), "", texts_); });
            }
        }
        return texts_;
    }

    std::vector<std::string_view> keys_under(std::string_view prefix) {
        std::vector<std::string_view> found;
        for (auto text = texts().lower_bound(prefix); text != texts_.end() && text->first.starts_with(prefix);
             ++text) {
            found.emplace_back(text->first);
        }
        return found;
    }

    /// If a key leaves the built-in ones at an id that a mod brings in, the keys that such an id may have.
    Names keys_of_new_id(const std::string& key) {
        std::size_t start = 0;
        std::size_t end = key.find('.');
        while (end != std::string::npos && !keys_under(key.substr(0, end + 1)).empty()) {
            start = end + 1;
            end = key.find('.', start);
        }
        const std::string id = key.substr(start, end - start);
        Names family;
        if (start > 0 && (parse_integer(id) || words().contains(ascii_lower(id)))) {
            for (const std::string_view sibling : keys_under(key.substr(0, start))) {
                const std::size_t tail = std::min(sibling.find('.', start), sibling.size());
                family.insert(key.substr(0, end).append(sibling.substr(tail)));
            }
        }
        return family;
    }

    bool is_asked_for(std::string key) {
        if (ends_in(key, {".one", ".other"}) && !texts().contains(key)) {
            key.erase(key.rfind('.'));
        }
        // Any key of the keyboard may be given a label.
        return texts().contains(key) || texts().contains(key + ".other") || key.starts_with("keys.") ||
               keys_of_new_id(key).contains(key);
    }

    std::string nearest_key(const std::string& key) {
        const Names family = keys_of_new_id(key);
        return std::string(
            nearest_name(key, family.empty() ? keys_under("")
                                             : std::vector<std::string_view>(family.begin(), family.end())));
    }

    const AssetStack& assets_;
    AssetStack built_in_;
    Problems& problems_;
    /// The faults of broken files, which their own readers tell of.
    Problems unheard_;
    std::optional<Names> words_;
    std::optional<bool> has_maps_;
    std::vector<std::string> paths_;
    Texts texts_;
};

} // namespace

void lint_mods(const AssetStack& assets, Problems& problems) {
    Lint lint(assets, problems);
    for (const SharedSource& source : assets.sources()) {
        if (const auto* const mod = dynamic_cast<const ModSource*>(source.get())) {
            for (const std::string& fault : mod->faults()) {
                problems.report(fault);
            }
            label_of(*mod, problems);
            lint.check_files(*mod);
            lint.check_texts(*mod);
        }
    }
}

} // namespace fourcade
