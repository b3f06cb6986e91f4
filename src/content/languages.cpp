#include "content/languages.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fourcade {
namespace {

constexpr std::string_view folder = "strings/";
constexpr std::size_t script_length = 4;

/// In small letters.
struct Tag {
    std::string language;
    std::string script;
    std::string region;
};

std::size_t end_of_part(std::string_view code, std::size_t start) {
    return std::min(code.find_first_of("-_", start), code.size());
}

Tag tag_of(std::string_view locale) {
    const std::string code = ascii_lower(locale.substr(0, locale.find_first_of(".@")));
    Tag tag{.language = code.substr(0, end_of_part(code, 0))};
    for (std::size_t start = tag.language.size() + 1; start < code.size();) {
        const std::size_t length = end_of_part(code, start) - start;
        (length == script_length ? tag.script : tag.region) = code.substr(start, length);
        start += length + 1;
    }
    if (tag.language == "zh" && tag.script.empty()) {
        tag.script = tag.region == "tw" || tag.region == "hk" || tag.region == "mo" ? "hant" : "hans";
    }
    return tag;
}

/// The stack lists its files in small letters, and a tag is written "zh-Hans" or "pt-BR".
std::string with_capitals(std::string code) {
    for (std::size_t start = end_of_part(code, 0) + 1; start < code.size();) {
        const std::size_t end = end_of_part(code, start);
        const std::size_t capitals = end - start == script_length ? 1 : (end - start == 2 ? 2 : 0);
        for (char& letter : std::span(code).subspan(start, capitals)) {
            letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
        start = end + 1;
    }
    return code;
}

/// 0 if it will not do. The reader's own region is best, and then none in particular.
int fitness(const Tag& offered, const Tag& wanted, bool any_script) {
    const bool other_script =
        !offered.script.empty() && !wanted.script.empty() && offered.script != wanted.script;
    if (offered.language != wanted.language || (other_script && !any_script)) {
        return 0;
    }
    return 1 + (offered.script == wanted.script ? 3 : 0) +
           (offered.region == wanted.region ? 2 : (offered.region.empty() ? 1 : 0));
}

} // namespace

std::string language_of_file(std::string_view path) {
    constexpr std::size_t longest_language = 3;
    if (!path.starts_with(folder) || !path.ends_with(".json") || std::ranges::count(path, '/') > 2) {
        return "";
    }
    const std::string_view inner = path.substr(folder.size());
    const std::string code(inner.substr(0, std::min(inner.find('/'), inner.rfind('.'))));
    return end_of_part(code, 0) <= longest_language ? with_capitals(code) : "";
}

std::vector<std::string> language_codes(const AssetStack& assets) {
    std::set<std::string> others;
    for (const std::string& path : assets.list_deep("strings", ".json")) {
        others.insert(language_of_file(path));
    }
    others.erase("");
    others.erase(std::string(base_language));
    std::vector<std::string> codes{std::string(base_language)};
    codes.insert(codes.end(), others.begin(), others.end());
    return codes;
}

std::string language_name(const AssetStack& assets, const std::string& code) {
    std::string name = code;
    // A broken file is reported when its language is put to use.
    Problems ignored;
    for (const AssetStack& layer : assets.layers()) {
        for (const std::string& file : language_files(layer, code)) {
            ignored.attempt([&] {
                const Field texts = layer.read_json(file);
                if (const std::optional<Field> dotted = texts.find("language.name")) {
                    name = dotted->text();
                } else if (const std::optional<Field> group = texts.find("language")) {
                    name = (*group)["name"].text();
                }
            });
        }
    }
    return name;
}

std::vector<Language> languages(const AssetStack& assets) {
    std::vector<Language> found;
    for (const std::string& code : language_codes(assets)) {
        found.push_back({code, language_name(assets, code)});
    }
    return found;
}

std::vector<std::string> language_files(const AssetStack& assets, std::string_view code) {
    std::vector<std::string> files = assets.list(fmt::format("{}{}", folder, code), ".json");
    if (std::string single = fmt::format("{}{}.json", folder, code); assets.has(single)) {
        files.push_back(std::move(single));
    }
    return files;
}

std::optional<std::string> match_language(std::span<const std::string> codes,
                                          std::span<const std::string> locales) {
    for (const bool any_script : {false, true}) {
        for (const std::string& locale : locales) {
            const auto fitness_of = [&](const std::string& code) {
                return fitness(tag_of(code), tag_of(locale), any_script);
            };
            const auto best = std::ranges::max_element(codes, {}, fitness_of);
            if (best != codes.end() && fitness_of(*best) > 0) {
                return *best;
            }
        }
    }
    return std::nullopt;
}

} // namespace fourcade
