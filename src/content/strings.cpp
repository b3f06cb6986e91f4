#include "content/strings.hpp"

#include "content/asset_stack.hpp"
#include "content/languages.hpp"
#include "content/problems.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace fourcade {
namespace {

const Blank* find_blank(std::span<const Blank> blanks, std::string_view name) {
    const auto found = std::ranges::find(blanks, name, &Blank::name);
    return found == blanks.end() ? nullptr : &*found;
}

/// A blank that owns its words.
struct KeptBlank {
    std::string name;
    LiveText words;
    std::optional<std::int64_t> number;
};

} // namespace

LiveText::LiveText(std::string words) : say_([words = std::move(words)] { return words; }) {}

LiveText LiveText::of(std::function<std::string()> say) {
    LiveText text;
    text.say_ = std::move(say);
    return text;
}

Strings::Strings(const AssetStack& assets, std::string_view language, Problems& problems)
    : language_(language), problems_(problems) {
    Texts english = read(assets, base_language);
    if (language != base_language) {
        texts_ = read(assets, language);
        // A language with one form for every count must not get English for the other.
        std::erase_if(english, [this](const auto& entry) {
            const std::string stem = entry.first.substr(0, entry.first.rfind('.'));
            return (entry.first.ends_with(".one") && (has(stem) || has(stem + ".other"))) ||
                   (entry.first.ends_with(".other") && has(stem));
        });
    }
    texts_.merge(english);
}

Strings::Texts Strings::read(const AssetStack& assets, std::string_view language) {
    if (language_files(assets, language).empty()) {
        problems_.report(fmt::format("{}: there is no such language file",
                                     assets.file(fmt::format("strings/{}.json", language)).name()));
    }
    Texts texts;
    for (const AssetStack& layer : assets.layers()) {
        for (const std::string& file : language_files(layer, language)) {
            // A group that is opened twice must not lose its first texts.
            problems_.attempt([&] {
                add(texts, Field::parse_keeping_repeats(layer.read(file), layer.file(file).name()), "");
            });
        }
    }
    return texts;
}

void Strings::add(Texts& texts, const Field& group, const std::string& prefix) {
    for (const auto& member : group.members()) {
        if (member.second.is_object()) {
            add(texts, member.second, prefix + member.first + ".");
        } else {
            problems_.attempt([&] { texts.insert_or_assign(prefix + member.first, member.second.text()); });
        }
    }
}

void Strings::swap_texts(Strings& other) {
    texts_.swap(other.texts_);
    language_.swap(other.language_);
    ++edition_;
}

std::string_view Strings::pattern(std::string_view key, std::span<const Blank> blanks) const {
    auto found = texts_.end();
    if (const Blank* const count = find_blank(blanks, "count")) {
        found = texts_.find(std::string(key).append(count->number == 1 ? ".one" : ".other"));
        found = found != texts_.end() ? found : texts_.find(std::string(key).append(".other"));
    }
    found = found != texts_.end() ? found : texts_.find(key);
    if (found != texts_.end()) {
        return found->second;
    }
    problems_.report(fmt::format("strings/{}/: no file has the text \"{}\"", base_language, key));
    return key;
}

std::string Strings::operator()(std::string_view key, std::initializer_list<Blank> blanks) const {
    return fill(key, {blanks.begin(), blanks.size()});
}

LiveText Strings::live(std::string_view key, std::initializer_list<Blank> blanks) const {
    std::vector<KeptBlank> kept;
    for (const Blank& blank : blanks) {
        kept.push_back({std::string(blank.name),
                        blank.inner != nullptr ? *blank.inner : std::string(blank.text),
                        blank.is_number ? std::optional(blank.number) : std::nullopt});
    }
    return LiveText::of([this, key = std::string(key), kept = std::move(kept)] {
        std::vector<Blank> lent;
        lent.reserve(kept.size());
        for (const KeptBlank& blank : kept) {
            lent.push_back(blank.number ? Blank(blank.name, *blank.number) : Blank(blank.name, blank.words));
        }
        return fill(key, lent);
    });
}

std::string Strings::fill(std::string_view key, std::span<const Blank> blanks) const {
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
            text.append(blank->inner != nullptr ? (*blank->inner)() : "");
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

std::string Strings::list(const std::vector<std::string>& items) const {
    return join(items, "format.list");
}

std::string Strings::sentences(const std::vector<std::string>& items) const {
    return join(items, "format.sentences");
}

std::string Strings::join(const std::vector<std::string>& items, std::string_view separator_key) const {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() || item.empty() ? "" : pattern(separator_key, {})).append(item);
    }
    return text;
}

} // namespace fourcade
