// JSON in two halves: Json builds a value, and Field reads one, throwing an Error that names the file,
// the place and the cause. Both keep members in order. They hide nlohmann-json, which is slow to compile.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fourcade {

class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    /// null
    Json();
    Json(bool value);
    Json(std::int64_t value);
    Json(double value);
    Json(std::string_view value);
    Json(const char* value) : Json(std::string_view(value)) {}
    Json(const std::string& value) : Json(std::string_view(value)) {}
    template <std::integral Int>
    Json(Int value) : Json(static_cast<std::int64_t>(value)) {}

    Json(const Json& other);
    Json(Json&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
    Json& operator=(Json other) noexcept;
    ~Json();

    static Json object();
    static Json object(std::initializer_list<Member> members);
    static Json array(std::initializer_list<Json> items = {});

    template <class List, class Convert>
    static Json array_of(const List& list, Convert convert) {
        Json result = array();
        for (const auto& item : list) {
            result.push(convert(item));
        }
        return result;
    }

    template <class List>
    static Json array_of(const List& list) {
        return array_of(list, [](const auto& item) { return Json(item); });
    }

    Json& set(std::string_view key, Json value);
    Json& push(Json value);

    /// On one line.
    std::string dump() const;
    /// Indented, for files that people edit.
    std::string pretty() const;

private:
    friend class Field;
    struct Node;
    Node* node_;
};

/// A place in a JSON document. It shares ownership of the document, so it may be kept and copied freely.
class Field {
public:
    static constexpr int max_depth = 64;

    /// Takes text as people save it: any encoding that decode_text knows, comments, trailing commas.
    /// `source` names it in messages. Of two members with one key, the last counts.
    static Field parse(std::string_view bytes, std::string_view source);
    /// The same, but members() gives both: for an object that is really a list.
    static Field parse_keeping_repeats(std::string_view bytes, std::string_view source);
    static Field of(Json value, std::string_view source);

    Field(const Field& other);
    Field& operator=(const Field& other);
    ~Field();

    Field operator[](std::string_view key) const;
    /// Nothing when the member is absent or null.
    std::optional<Field> find(std::string_view key) const;
    std::vector<Field> items(std::size_t fewest = 0, std::size_t most = SIZE_MAX) const;
    std::vector<std::pair<std::string, Field>> members() const;
    /// Refuses a member that is not among `keys`, suggesting the nearest. For files that people edit.
    void allow_only(std::initializer_list<std::string_view> keys) const;

    bool is_null() const;
    bool is_text() const;
    bool is_array() const;
    bool is_object() const;

    bool boolean() const;
    int integer(int low, int high) const { return static_cast<int>(long_integer(low, high)); }
    std::int64_t long_integer(std::int64_t low, std::int64_t high) const;
    double number(double low, double high) const;
    std::string text() const;
    /// The index of this text among `names`.
    int choice(std::span<const std::string_view> names) const;
    int choice(std::span<const std::string> names) const;

    Json copy() const;
    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Place;
    explicit Field(Place place);
    Place* place_;
};

} // namespace fourcade
