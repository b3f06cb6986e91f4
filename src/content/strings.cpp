#include "content/strings.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::string_view base_language = "en";

std::vector<std::string> files_of(const AssetStack& assets, std::string_view language) {
    std::vector<std::string> files = assets.list(fmt::format("strings/{}", language), ".json");
    if (std::string single = fmt::format("strings/{}.json", language); assets.has(single)) {
        files.push_back(std::move(single));
    }
    return files;
}

const Blank* find_blank(std::initializer_list<Blank> blanks, std::string_view name) {
    const Blank* const found =
        std::find_if(blanks.begin(), blanks.end(), [name](const Blank& blank) { return blank.name == name; });
    return found == blanks.end() ? nullptr : found;
}

} // namespace

Strings::Strings(const AssetStack& assets, std::string_view language, Problems& problems)
    : problems_(problems) {
    for (const std::string_view code : {base_language, language}) {
        if (files_of(assets, code).empty()) {
            problems.report(fmt::format("{}: there is no such language file",
                                        assets.file(fmt::format("strings/{}.json", code)).name()));
        }
        for (const AssetStack& layer : assets.layers()) {
            add_language(layer, code);
        }
        if (language == base_language) {
            break;
        }
    }
}

void Strings::add_language(const AssetStack& layer, std::string_view language) {
    for (const std::string& file : files_of(layer, language)) {
        problems_.attempt([&] { add(layer.read_json(file), ""); });
    }
}

void Strings::add(const Field& group, const std::string& prefix) {
    for (const auto& member : group.members()) {
        if (member.second.is_object()) {
            add(member.second, prefix + member.first + ".");
        } else {
            problems_.attempt([&] { texts_.insert_or_assign(prefix + member.first, member.second.text()); });
        }
    }
}

std::string_view Strings::pattern(std::string_view key, std::initializer_list<Blank> blanks) const {
    auto found = texts_.end();
    if (const Blank* const count = find_blank(blanks, "count")) {
        found = texts_.find(std::string(key).append(count->number == 1 ? ".one" : ".other"));
    }
    found = found != texts_.end() ? found : texts_.find(key);
    if (found != texts_.end()) {
        return found->second;
    }
    problems_.report(fmt::format("strings/{}/: no file has the text \"{}\"", base_language, key));
    return key;
}

std::string Strings::operator()(std::string_view key, std::initializer_list<Blank> blanks) const {
    std::string_view rest = pattern(key, blanks);
    std::string text;
    while (!rest.empty()) {
        const std::size_t close = rest.front() == '{' ? rest.find('}') : std::string_view::npos;
        const Blank* const blank =
            close == std::string_view::npos ? nullptr : find_blank(blanks, rest.substr(1, close - 1));
        if (blank == nullptr) {
            text.push_back(rest.front());
            rest.remove_prefix(1);
        } else {
            text.append(blank->is_number ? number(blank->number) : std::string(blank->text));
            rest.remove_prefix(close + 1);
        }
    }
    return text;
}

std::string Strings::number(std::int64_t value) const {
    const auto separator = texts_.find("format.thousands");
    std::string digits = std::to_string(value);
    const std::size_t first_digit = value < 0 ? 1 : 0;
    for (std::size_t at = digits.size(); separator != texts_.end() && at > first_digit + 3; at -= 3) {
        digits.insert(at - 3, separator->second);
    }
    return digits;
}

} // namespace fourcade
