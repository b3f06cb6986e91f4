#include "core/text.hpp"

#include "core/edit_distance.hpp"
#include "core/spelling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <vector>

namespace fourcade {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t point) {
    return point >= 0xD800 && point < 0xE000;
}

/// Takes one character off the front, or one byte and gives nothing.
std::optional<char32_t> take_utf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t followers = lead >= 0xF0 ? 3 : (lead >= 0xE0 ? 2 : 1);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < followers) {
        return std::nullopt;
    }
    char32_t point = lead & (0x3FU >> followers);
    for (const char follower : text.substr(0, followers)) {
        if ((follower & 0xC0) != 0x80) {
            return std::nullopt;
        }
        point = point << 6U | (follower & 0x3F);
    }
    const char32_t smallest = followers == 3 ? 0x10000 : (followers == 2 ? 0x800 : 0x80);
    if (point < smallest || point > 0x10FFFF || is_surrogate(point)) {
        return std::nullopt;
    }
    text.remove_prefix(followers);
    return point;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_utf8(text)) {
            return false;
        }
    }
    return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string points;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const char32_t unit = high << 8U | static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        if ((unit & 0xFC00U) == 0xDC00 && !points.empty() && (points.back() & ~0x3FFU) == 0xD800) {
            points.back() = 0x10000 + ((points.back() & 0x3FFU) << 10U | (unit & 0x3FFU));
        } else {
            points.push_back(unit);
        }
    }
    std::replace_if(points.begin(), points.end(), is_surrogate, replacement);
    return to_utf8(points);
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::u32string points;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        points.push_back(code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
    }
    return to_utf8(points);
}

std::string any_to_utf8(std::string_view bytes) {
    if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))) {
        return from_utf16(bytes, false);
    }
    if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))) {
        return from_utf16(bytes, true);
    }
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

} // namespace

std::string decode_text(std::string_view bytes) {
    if (std::ranges::all_of(bytes,
                            [](unsigned char byte) { return byte != 0 && byte != '\r' && byte < 0x80; })) {
        return std::string(bytes);
    }
    const std::string decoded = any_to_utf8(bytes);
    std::string_view rest = decoded;
    while (rest.starts_with("\xEF\xBB\xBF")) {
        rest.remove_prefix(3);
    }
    std::string text;
    text.reserve(rest.size());
    char previous = 0;
    for (const char c : rest) {
        if (c != '\n' || previous != '\r') {
            text.push_back(c == '\r' ? '\n' : c);
        }
        previous = c;
    }
    return text;
}

std::u32string code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        points.push_back(take_utf8(text).value_or(replacement));
    }
    return points;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    for (const char32_t point : points) {
        const int followers = point >= 0x10000 ? 3 : (point >= 0x800 ? 2 : (point >= 0x80 ? 1 : 0));
        const unsigned lead_mark = followers == 0 ? 0 : 0xFF80U >> followers;
        text.push_back(static_cast<char>(lead_mark | point >> (6 * followers)));
        for (int left = followers - 1; left >= 0; --left) {
            text.push_back(static_cast<char>(0x80U | (point >> (6 * left) & 0x3FU)));
        }
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string shortened(std::string_view text, std::size_t most) {
    const std::u32string points = code_points(text);
    return to_utf8(points.size() <= most ? points : points.substr(0, most - 1) + U"…");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (fault != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known) {
    const std::string shown = shortened(name, 60);
    std::string_view nearest;
    std::size_t least = shown.size() / 2 + 1;
    for (const std::string_view candidate : known) {
        const std::size_t distance = edit_distance(ascii_lower(shown), ascii_lower(candidate));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view nearest) {
    return nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest);
}

std::string unknown_name(std::string_view name, std::span<const std::string_view> known) {
    std::string cause = fmt::format("\"{}\" is unknown", shortened(name, 60));
    if (const std::string_view nearest = nearest_name(name, known); !nearest.empty()) {
        return cause + suggestion(nearest);
    }
    constexpr std::size_t most_listed = 16;
    for (std::size_t at = 0; at < std::min(known.size(), most_listed); ++at) {
        cause.append(at == 0 ? "; choose from " : ", ").append(known[at]);
    }
    return known.size() > most_listed ? cause + ", …" : cause;
}

} // namespace fourcade
