#include "content/tiled_file.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

/// Reads `-12.5` or `1e-05`. The C library's parsers follow the locale, and libc++ has no from_chars for it.
std::optional<double> parse_decimal(std::string_view text) {
    std::int64_t exponent = 0;
    if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
        const auto power =
            parse_integer(text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1)));
        if (!power || *power < -400 || *power > 400) {
            return std::nullopt;
        }
        exponent = *power;
        text = text.substr(0, mark);
    }
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    double digits = 0;
    bool fraction = false;
    for (const char letter : text) {
        if (letter == '.' && !fraction) {
            fraction = true;
        } else if (letter >= '0' && letter <= '9') {
            digits = digits * 10 + (letter - '0');
            exponent -= fraction ? 1 : 0;
        } else {
            return std::nullopt;
        }
    }
    if (text.empty() || text == ".") {
        return std::nullopt;
    }
    const double scale = std::pow(10.0, static_cast<double>(std::abs(exponent)));
    return (negative ? -1 : 1) * (exponent < 0 ? digits / scale : digits * scale);
}

} // namespace

TiledFile::TiledFile(std::string_view bytes, std::string_view source, std::string_view kind)
    : source_(source) {
    const std::string text = decode_text(bytes);
    if (trimmed(text).starts_with('{')) {
        throw Error(fmt::format("{}: this is JSON; save the {} from Tiled as a {} file", source, kind,
                                kind == "map" ? ".tmx" : ".tsx"));
    }
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    }
    const auto parsed =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        throw Error(
            fmt::format("{}: not valid XML: {}", place(parsed.offset), ascii_lower(parsed.description())));
    }
    if (root().name() != kind) {
        fail(root(),
             fmt::format("a Tiled {0} starts with <{0}>, not <{1}>", kind, shortened(root().name(), 40)));
    }
}

std::string TiledFile::beside(std::string_view path) const {
    const bool absolute = path.starts_with('/') || path.find(":/") == 1;
    const std::string_view folder = folder_of(source_);
    return absolute || folder.empty() ? std::string(path) : fmt::format("{}/{}", folder, path);
}

std::string TiledFile::place(std::ptrdiff_t offset) const {
    const auto before = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) - line_ends_.begin();
    return fmt::format("{}: line {}", source_, before + 1);
}

void TiledFile::fail(pugi::xml_node node, std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place(node.offset_debug()), cause));
}

double TiledFile::number_in(pugi::xml_node node, std::string_view what, std::string_view text) const {
    const std::optional<double> value = parse_decimal(trimmed(text));
    if (!value || !(std::abs(*value) <= max_number)) {
        fail(node, fmt::format(R"({} must be a number within {} of zero, not "{}")", what, max_number,
                               shortened(text, 40)));
    }
    return *value;
}

double TiledFile::number(pugi::xml_node node, const char* attribute) const {
    return number_in(node, attribute, node.attribute(attribute).as_string("0"));
}

int TiledFile::whole(pugi::xml_node node, const char* attribute) const {
    return static_cast<int>(std::floor(number(node, attribute) + 0.5));
}

Size TiledFile::size_of(pugi::xml_node node) const {
    return {whole(node, "width"), whole(node, "height")};
}

void TiledFile::read_part(pugi::xml_node node, MapPart& part) const {
    part.place = place(node.offset_debug());
    for (const pugi::xml_node property : node.child("properties").children("property")) {
        // A text of several lines is the element's content.
        part.properties[property.attribute("name").value()] =
            property.attribute("value").as_string(property.child_value());
    }
}

std::string kind_of(pugi::xml_node node) {
    const std::string_view type = node.attribute("type").value();
    return std::string(type.empty() ? node.attribute("class").value() : type);
}

std::string source_of(pugi::xml_node node) {
    std::string path = node.attribute("source").value();
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

} // namespace fourcade
