#include "content/languages.hpp"
#include "content/mod_lint.hpp"
#include "content/mod_source.hpp"
#include "content/problems.hpp"
#include "content/table_words.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace fourcade {
namespace {

using Names = std::set<std::string, std::less<>>;
using Texts = std::map<std::string, std::string, std::less<>>;

void add_texts(const Field& group, const std::string& prefix, Texts& texts) {
    for (const auto& [name, member] : group.members()) {
        if (member.is_object()) {
            add_texts(member, prefix + name + ".", texts);
        } else {
            texts.emplace(prefix + name, member.is_text() ? member.text() : "");
        }
    }
}

/// The faults of a broken file are for its reader to tell.
void add_file(const AssetSource& source, const std::string& path, Texts& texts) {
    Problems unheard;
    unheard.attempt([&] { add_texts(Field::parse_keeping_repeats(source.read(path), path), "", texts); });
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

class TextLint {
public:
    explicit TextLint(const AssetStack& assets) : assets_(assets) {
        const AssetStack built_in = assets.layers().front();
        for (const std::string& path : language_files(built_in, base_language)) {
            add_file(*built_in.sources().front(), path, texts_);
        }
    }

    /// Empty if it has none.
    std::string fault_of_text(const std::string& key, std::string_view text, std::string_view file_stem) {
        if (!is_asked_for(key)) {
            return fmt::format("nothing shows the text \"{}\"{}", shortened(key, 80),
                               suggestion(nearest_key(key, file_stem)));
        }
        const auto original = texts_.find(key);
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

private:
    const TableWords& words() {
        if (!words_) {
            words_ = words_in_mods(assets_);
        }
        return *words_;
    }

    bool is_built_in_blank(std::string_view name) const {
        const std::string blank = fmt::format("{{{}}}", name);
        return std::ranges::any_of(
            texts_, [&](const auto& text) { return text.second.find(blank) != std::string::npos; });
    }

    std::vector<std::string_view> keys_under(std::string_view prefix) const {
        std::vector<std::string_view> found;
        for (auto text = texts_.lower_bound(prefix); text != texts_.end() && text->first.starts_with(prefix);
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
        if ((key.ends_with(".one") || key.ends_with(".other")) && !texts_.contains(key)) {
            key.erase(key.rfind('.'));
        }
        // Any key of the keyboard may be given a label.
        return texts_.contains(key) || texts_.contains(key + ".other") || key.starts_with("keys.") ||
               keys_of_new_id(key).contains(key);
    }

    std::string nearest_key(const std::string& key, std::string_view file_stem) {
        // Its outer objects may have been left out, the first of which a file is often named after.
        for (const std::string& tail : {fmt::format("{}.{}", file_stem, key), "." + key}) {
            const auto whole =
                std::ranges::find_if(texts_, [&](const auto& text) { return text.first.ends_with(tail); });
            if (whole != texts_.end()) {
                return whole->first;
            }
        }
        const Names family = keys_of_new_id(key);
        return std::string(
            nearest_name(key, family.empty() ? keys_under("")
                                             : std::vector<std::string_view>(family.begin(), family.end())));
    }

    const AssetStack& assets_;
    std::optional<TableWords> words_;
    /// The built-in English.
    Texts texts_;
};

} // namespace

void lint_texts(const ModSource& mod, const AssetStack& assets, Problems& problems) {
    std::optional<TextLint> lint;
    int count = 0;
    for (const std::string& path : mod.paths_under("strings")) {
        if (language_of_file(path).empty()) {
            continue;
        }
        if (!lint) {
            lint.emplace(assets);
        }
        const std::string stem = path.substr(0, path.rfind('.')).substr(path.rfind('/') + 1);
        Texts texts;
        add_file(mod, path, texts);
        for (auto text = texts.begin(); text != texts.end() && count < most_lint_warnings; ++text) {
            if (const std::string fault = lint->fault_of_text(text->first, text->second, stem);
                !fault.empty()) {
                ++count;
                problems.report(fmt::format("{}: {}", mod.name(path), fault));
            }
        }
    }
}

} // namespace fourcade
