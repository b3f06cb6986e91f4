// Every text that a player reads. A language is strings/CODE.json, or several files in strings/CODE/, of
// nested objects whose dotted paths are the keys. What a language lacks comes from English.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fourcade {

class AssetStack;
class Field;
class Problems;

/// A text for keeping. It is put into words each time that it is called, so it follows a change of language.
class LiveText {
public:
    LiveText() = default;
    /// Words that stay as they are, such as a player's name.
    LiveText(std::string words);
    LiveText(const char* words) : LiveText(std::string(words)) {}
    /// From a function that returns the words.
    static LiveText of(std::function<std::string()> say);

    std::string operator()() const { return say_ ? say_() : std::string(); }
    bool empty() const { return (*this)().empty(); }

private:
    std::function<std::string()> say_;
};

/// What stands for {name} in a text. A value is only ever text: braces in it mean nothing.
struct Blank {
    Blank(std::string_view blank, std::string_view words) : name(blank), text(words) {}
    template <std::integral Int>
    Blank(std::string_view blank, Int amount)
        : name(blank), number(static_cast<std::int64_t>(amount)), is_number(true) {}
    template <std::same_as<LiveText> Inner>
    Blank(std::string_view blank, const Inner& words) : name(blank), inner(&words) {}

    std::string_view name;
    std::string_view text;
    const LiveText* inner = nullptr;
    std::int64_t number = 0;
    bool is_number = false;
};

class Strings {
public:
    Strings(const AssetStack& assets, std::string_view language, Problems& problems);

    /// For a reload, or another language. It goes on reporting to its own Problems.
    void swap_texts(Strings& other);
    const std::string& language() const { return language_; }
    /// Goes up with each swap, for whoever keeps a layout that was made from texts.
    int edition() const { return edition_; }

    bool has(std::string_view key) const { return texts_.contains(key); }
    /// A missing key is reported and stands for itself. With a blank called `count`, a key may hold
    /// {"one": ..., "other": ...} in place of a text.
    std::string operator()(std::string_view key, std::initializer_list<Blank> blanks = {}) const;
    /// The same for keeping. A blank that is itself a text should be a LiveText. It must not outlive this
    /// object.
    LiveText live(std::string_view key, std::initializer_list<Blank> blanks = {}) const;
    /// With its thousands grouped.
    std::string number(std::int64_t value) const;
    /// "Oak, ash, elm".
    std::string list(const std::vector<std::string>& items) const;
    /// One after another, leaving out the empty ones. Not every language puts a space between them.
    std::string sentences(const std::vector<std::string>& items) const;

private:
    using Texts = std::map<std::string, std::string, std::less<>>;

    Texts read(const AssetStack& assets, std::string_view language);
    void add(Texts& texts, const Field& group, const std::string& prefix);
    std::string_view pattern(std::string_view key, std::span<const Blank> blanks) const;
    std::string fill(std::string_view key, std::span<const Blank> blanks) const;
    std::string join(const std::vector<std::string>& items, std::string_view separator_key) const;

    std::string language_;
    Texts texts_;
    int edition_ = 0;
    Problems& problems_;
};

} // namespace fourcade
