// Every text that a player reads. A language is strings/CODE.json, or several files in strings/CODE/, of
// nested objects whose dotted paths are the keys. What a language lacks comes from English.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace fourcade {

class AssetStack;
class Field;
class Problems;

/// What stands for {name} in a text. A value is only ever text: braces in it mean nothing.
struct Blank {
    Blank(std::string_view blank, std::string_view words) : name(blank), text(words) {}
    template <std::integral Int>
    Blank(std::string_view blank, Int amount)
        : name(blank), number(static_cast<std::int64_t>(amount)), is_number(true) {}

    std::string_view name;
    std::string_view text;
    std::int64_t number = 0;
    bool is_number = false;
};

class Strings {
public:
    Strings(const AssetStack& assets, std::string_view language, Problems& problems);

    /// For a reload. It goes on reporting to its own Problems.
    void swap_texts(Strings& other) { texts_.swap(other.texts_); }

    bool has(std::string_view key) const { return texts_.contains(key); }
    /// A missing key is reported and stands for itself. With a blank called `count`, a key may hold
    /// {"one": ..., "other": ...} in place of a text.
    std::string operator()(std::string_view key, std::initializer_list<Blank> blanks = {}) const;
    /// With its thousands grouped.
    std::string number(std::int64_t value) const;

private:
    void add_language(const AssetStack& layer, std::string_view language);
    void add(const Field& group, const std::string& prefix);
    std::string_view pattern(std::string_view key, std::initializer_list<Blank> blanks) const;

    std::map<std::string, std::string, std::less<>> texts_;
    Problems& problems_;
};

} // namespace fourcade
