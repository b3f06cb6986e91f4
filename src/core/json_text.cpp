#include "core/json_text.hpp"

#include "core/json.hpp"
#include "core/json_syntax.hpp"

#include <optional>

namespace fourcade {
namespace {

struct Stretch {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// What matters of the outermost object's text.
struct Outline {
    /// Of two members with the key, the last, which is the one that counts.
    std::optional<Stretch> value;
    std::size_t closing_brace = 0;
    std::size_t end_of_token_before_it = 0;
};

Outline outline_of(std::string_view text, std::string_view quoted_key) {
    Outline outline;
    Stretch last;
    int depth = 0;
    enum class Inside { other, wanted_key, wanted_value } inside = Inside::other;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const std::size_t start = at;
        at = c == '"' || c == '/' ? end_of_aside(text, at) : at;
        if (c == '/' || c == ' ' || c == '\t' || c == '\n') {
            continue;
        }
        if (depth == 1 && c == '}') {
            outline.closing_brace = at;
            outline.end_of_token_before_it = last.end;
            break;
        }
        if (depth == 1 && (c == ',' || c == ':')) {
            const bool wanted = c == ':' && text.substr(last.start, last.end - last.start) == quoted_key;
            inside = wanted ? Inside::wanted_key : Inside::other;
        } else if (inside != Inside::other) {
            outline.value = {inside == Inside::wanted_key ? start : outline.value->start, at + 1};
            inside = Inside::wanted_value;
        }
        depth += int{c == '{' || c == '['} - int{c == '}' || c == ']'};
        last = {start, at + 1};
    }
    return outline;
}

std::string indented(const Json& value) {
    std::string text = value.pretty();
    text.pop_back();
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        text.insert(at + 1, "  ");
    }
    return text;
}

} // namespace

std::string with_member(std::string text, std::string_view key, const Json& value) {
    const std::string quoted_key = Json(key).dump();
    const Outline outline = outline_of(text, quoted_key);
    if (outline.value) {
        return text.replace(outline.value->start, outline.value->end - outline.value->start, indented(value));
    }
    const std::string line_break = text[outline.closing_brace - 1] == '\n' ? "" : "\n";
    text.insert(outline.closing_brace, line_break + "  " + quoted_key + ": " + indented(value) + "\n");
    if (const char before = text[outline.end_of_token_before_it - 1]; before != '{' && before != ',') {
        text.insert(outline.end_of_token_before_it, ",");
    }
    return text;
}

} // namespace fourcade
