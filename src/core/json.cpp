#include "core/json.hpp"

#include "core/error.hpp"
#include "core/json_syntax.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace fourcade {

using Value = nlohmann::ordered_json;

struct Json::Node {
    Value value;
};

Json::Json() : node_(new Node{}) {}
Json::Json(bool value) : node_(new Node{Value(value)}) {}
Json::Json(std::int64_t value) : node_(new Node{Value(value)}) {}
Json::Json(double value) : node_(new Node{Value(value)}) {}
Json::Json(std::string_view value) : node_(new Node{Value(std::string(value))}) {}
Json::Json(const Json& other) : node_(new Node(*other.node_)) {}

Json& Json::operator=(Json other) noexcept {
    std::swap(node_, other.node_);
    return *this;
}

Json::~Json() {
    delete node_;
}

Json Json::object() {
    Json result;
    result.node_->value = Value::object();
    return result;
}

Json Json::object(std::initializer_list<Member> members) {
    Json result = object();
    for (const auto& [key, value] : members) {
        result.set(key, value);
    }
    return result;
}

Json Json::array(std::initializer_list<Json> items) {
    Json result;
    result.node_->value = Value::array();
    for (const Json& item : items) {
        result.push(item);
    }
    return result;
}

Json& Json::set(std::string_view key, Json value) {
    const Json taken = std::move(value);
    node_->value[std::string(key)] = std::move(taken.node_->value);
    return *this;
}

Json& Json::push(Json value) {
    const Json taken = std::move(value);
    node_->value.push_back(std::move(taken.node_->value));
    return *this;
}

std::string Json::dump() const {
    return node_->value.dump(-1, ' ', false, Value::error_handler_t::replace);
}

std::string Json::pretty() const {
    return node_->value.dump(2, ' ', false, Value::error_handler_t::replace) + "\n";
}

namespace {

struct Document {
    std::string source;
    Value root;
};

/// Builds a document from the parser's events. The library's own builder searches an ordered object for each
/// key that it adds, and copies every member as the object grows, which takes minutes over a large one.
class Builder {
public:
    Builder(std::string_view text, std::string_view source, bool keeps_repeats)
        : text_(text), source_(source), keeps_repeats_(keeps_repeats) {}

    Value take() { return std::move(values_.back()); }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*as_written*/) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    static bool binary(const Value::binary_t& /*never_in_text*/) { return false; }
    bool start_array(std::size_t /*unknown*/) { return open(); }
    bool start_object(std::size_t /*unknown*/) { return open(); }

    bool key(const std::string& key) {
        keys_.push_back(key);
        return true;
    }

    bool end_array() {
        const std::size_t first = starts_.back();
        Value list = Value::array_t(std::make_move_iterator(values_.data() + first),
                                    std::make_move_iterator(values_.data() + values_.size()));
        return close(std::move(list));
    }

    bool end_object() {
        const std::span<Value> values = std::span(values_).subspan(starts_.back());
        const std::span<std::string> keys = std::span(keys_).last(values.size());
        Value object = Value::object();
        auto& members = static_cast<Value::object_t::Container&>(object.get_ref<Value::object_t&>());
        members.reserve(values.size());
        std::map<std::string_view, std::size_t> places;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const std::size_t place =
                keeps_repeats_ ? index : places.emplace(keys[index], members.size()).first->second;
            if (place == members.size()) {
                members.emplace_back(keys[index], nullptr);
            }
            members[place].second = std::move(values[index]);
        }
        keys_.resize(keys_.size() - keys.size());
        return close(std::move(object));
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const Value::exception& fault) const {
        throw Error(fmt::format("{}: {}", source_, syntax_fault(text_, bytes_read, fault.what())));
    }

private:
    bool add(Value value) {
        values_.push_back(std::move(value));
        return true;
    }

    bool open() {
        starts_.push_back(values_.size());
        return true;
    }

    bool close(Value whole) {
        values_.resize(starts_.back());
        starts_.pop_back();
        return add(std::move(whole));
    }

    std::string_view text_;
    std::string_view source_;
    bool keeps_repeats_;
    /// Those of every list and object that is still open, and where each one's values start.
    std::vector<Value> values_;
    std::vector<std::string> keys_;
    std::vector<std::size_t> starts_;
};

Value parse_text(std::string_view bytes, std::string_view source, bool keeps_repeats) {
    const std::string text = without_trailing_commas(decode_text(bytes), source);
    Builder builder(text, source, keeps_repeats);
    Value::sax_parse(text, &builder, Value::input_format_t::json, true, true);
    return builder.take();
}

std::string excerpt(const Value& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return shortened(value.dump(-1, ' ', false, Value::error_handler_t::replace), 40);
}

} // namespace

struct Field::Place {
    std::shared_ptr<const Document> document;
    const Value* value = nullptr;
    std::string path;

    static Place root_of(std::string_view source, Value root) {
        auto document = std::make_shared<const Document>(Document{std::string(source), std::move(root)});
        return {document, &document->root, ""};
    }

    Place member(std::string_view key, const Value& child) const {
        return {document, &child, (path.empty() ? "" : path + ".").append(key)};
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("{}: {}{}{}", document->source, path, path.empty() ? "" : ": ", cause));
    }

    [[noreturn]] void fail_expecting(std::string_view wanted) const {
        fail(fmt::format("expected {}, found {}", wanted, excerpt(*value)));
    }

    const Value& require(bool holds, std::string_view wanted) const {
        if (!holds) {
            fail_expecting(wanted);
        }
        return *value;
    }

    const Value& object() const { return require(value->is_object(), "an object"); }
};

Field::Field(Place place) : place_(new Place(std::move(place))) {}
Field::Field(const Field& other) : place_(new Place(*other.place_)) {}

Field& Field::operator=(const Field& other) {
    if (this != &other) {
        *place_ = *other.place_;
    }
    return *this;
}

Field::~Field() {
    delete place_;
}

Field Field::parse(std::string_view bytes, std::string_view source) {
    return Field(Place::root_of(source, parse_text(bytes, source, false)));
}

Field Field::parse_keeping_repeats(std::string_view bytes, std::string_view source) {
    return Field(Place::root_of(source, parse_text(bytes, source, true)));
}

Field Field::of(Json value, std::string_view source) {
    const Json taken = std::move(value);
    return Field(Place::root_of(source, std::move(taken.node_->value)));
}

Field Field::operator[](std::string_view key) const {
    const auto found = place_->object().find(std::string(key));
    if (found == place_->value->end()) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return Field(place_->member(key, *found));
}

std::optional<Field> Field::find(std::string_view key) const {
    const auto found = place_->object().find(std::string(key));
    if (found == place_->value->end() || found->is_null()) {
        return std::nullopt;
    }
    return Field(place_->member(key, *found));
}

std::vector<Field> Field::items(std::size_t fewest, std::size_t most) const {
    const Value& list = place_->require(is_array(), "a list");
    if (list.size() < fewest || list.size() > most) {
        const bool few = list.size() < fewest;
        const char* const bound = few ? "at least " : "at most ";
        fail(fmt::format("expected {}{} items, found {}", fewest == most ? "" : bound, few ? fewest : most,
                         list.size()));
    }
    std::vector<Field> result;
    result.reserve(list.size());
    for (const Value& item : list) {
        result.push_back(
            Field({place_->document, &item, fmt::format("{}[{}]", place_->path, result.size())}));
    }
    return result;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> result;
    result.reserve(place_->object().size());
    for (auto member = place_->value->begin(); member != place_->value->end(); ++member) {
        result.emplace_back(member.key(), Field(place_->member(member.key(), member.value())));
    }
    return result;
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
    for (auto member = place_->object().begin(); member != place_->value->end(); ++member) {
        if (std::find(keys.begin(), keys.end(), member.key()) == keys.end()) {
            fail(unknown_name(member.key(), {keys.begin(), keys.size()}));
        }
    }
}

bool Field::is_null() const {
    return place_->value->is_null();
}

bool Field::is_text() const {
    return place_->value->is_string();
}

bool Field::is_array() const {
    return place_->value->is_array();
}

bool Field::is_object() const {
    return place_->value->is_object();
}

bool Field::boolean() const {
    return place_->require(place_->value->is_boolean(), "true or false").get<bool>();
}

std::int64_t Field::long_integer(std::int64_t low, std::int64_t high) const {
    const Value& value = *place_->value;
    // Some tools write 3 as 3.0.
    const bool whole_float = value.is_number_float() && std::abs(value.get<double>()) < 1e15 &&
                             value.get<double>() == std::floor(value.get<double>());
    const bool too_large = value.is_number_unsigned() && value.get<std::uint64_t>() > INT64_MAX;
    if (whole_float || (value.is_number_integer() && !too_large)) {
        const auto whole = value.get<std::int64_t>();
        if (whole >= low && whole <= high) {
            return whole;
        }
    }
    place_->fail_expecting(fmt::format("a whole number from {} to {}", low, high));
}

double Field::number(double low, double high) const {
    const Value& value = *place_->value;
    if (!value.is_number() || value.get<double>() < low || value.get<double>() > high) {
        place_->fail_expecting(fmt::format("a number from {} to {}", low, high));
    }
    return value.get<double>();
}

std::string Field::text() const {
    return place_->require(is_text(), "text in quotes").get<std::string>();
}

int Field::choice(std::span<const std::string_view> names) const {
    const std::string name = text();
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        fail(unknown_name(name, names));
    }
    return static_cast<int>(found - names.begin());
}

int Field::choice(std::span<const std::string> names) const {
    return choice(std::vector<std::string_view>(names.begin(), names.end()));
}

Json Field::copy() const {
    Json result;
    result.node_->value = *place_->value;
    return result;
}

void Field::fail(std::string_view cause) const {
    place_->fail(cause);
}

} // namespace fourcade
