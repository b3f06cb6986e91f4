#include "content/tiled/file.hpp"

#include "content/tiled/json.hpp"
#include "content/tiled/limits.hpp"
#include "core/decimal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace fourcade {

TiledFile::TiledFile(AssetFile file, std::string_view bytes, std::string_view kind)
    : file_(std::move(file)), name_(file_.name()) {
    if (bytes.size() > tiled_limits::file_bytes) {
        throw Error(
            fmt::format("{}: a Tiled file may have at most {} bytes", name_, tiled_limits::file_bytes));
    }
    const std::string text = decode_text(bytes);
    if (trimmed(text).empty()) {
        throw Error(name_ + ": the file is empty");
    }
    if (trimmed(text).find_first_of("{[/") == 0) {
        json_ = true;
        write_as_xml(Field::parse(text, name_), kind, document_);
        return;
    }
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    }
    const auto parsed =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        throw Error(
            fmt::format("{}: not valid XML: {}", line_at(parsed.offset), ascii_lower(parsed.description())));
    }
    if (root().name() != kind) {
        root().fail(
            fmt::format("a Tiled {0} starts with <{0}>, not <{1}>", kind, shortened(root().name(), 40)));
    }
}

std::string TiledFile::line_at(std::ptrdiff_t offset) const {
    const auto before = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) - line_ends_.begin();
    return fmt::format("{}: line {}", name_, before + 1);
}

std::string TiledFile::place_of(pugi::xml_node node) const {
    if (!json_) {
        return line_at(node.offset_debug());
    }
    const std::string path = json_path_of(node);
    return path.empty() ? name_ : fmt::format("{}: {}", name_, path);
}

const AssetFile& TiledNode::file() const {
    return file_->file();
}

std::string TiledNode::place() const {
    return file_->place_of(node_);
}

void TiledNode::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place(), cause));
}

std::string TiledNode::kind() const {
    return std::string(text("type").empty() ? text("class") : text("type"));
}

std::int64_t TiledNode::bulk() const {
    constexpr std::int64_t for_each = 8;
    std::int64_t bytes = for_each * std::distance(node_.begin(), node_.end());
    for (const pugi::xml_attribute attribute : node_.attributes()) {
        bytes += for_each + std::ssize(std::string_view(attribute.value()));
    }
    return bytes + std::ssize(content());
}

double TiledNode::number_in(std::string_view what, std::string_view written) const {
    const std::optional<double> value = parse_decimal(trimmed(written));
    if (!value || !(std::abs(*value) <= tiled_limits::number)) {
        fail(fmt::format(R"({} must be a number within {} of zero, not "{}")", what, tiled_limits::number,
                         shortened(written, 40)));
    }
    return *value;
}

std::uint32_t TiledNode::gid_in(std::string_view written) const {
    // Some tools write 3 as 3.0.
    const std::optional<double> gid = parse_decimal(trimmed(written));
    if (!gid || *gid < 0 || *gid > std::numeric_limits<std::uint32_t>::max() || *gid != std::floor(*gid)) {
        fail(fmt::format(R"("{}" is not the number of a tile)", shortened(trimmed(written), 40)));
    }
    return static_cast<std::uint32_t>(*gid);
}

double TiledNode::number(const char* attribute, double fallback) const {
    return has(attribute) ? number_in(attribute, text(attribute)) : fallback;
}

int TiledNode::whole(const char* attribute, int fallback) const {
    return static_cast<int>(std::floor(number(attribute, fallback) + 0.5));
}

std::optional<Color> TiledNode::color(const char* attribute) const {
    std::string_view digits = trimmed(text(attribute));
    if (digits.empty()) {
        return std::nullopt;
    }
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    const char* const end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr != end) {
        fail(fmt::format(R"({} must be a colour, #RRGGBB or #AARRGGBB, not "{}")", attribute,
                         shortened(text(attribute), 40)));
    }
    const auto byte = [value](unsigned shift) { return static_cast<std::uint8_t>(value >> shift); };
    return Color{byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : std::uint8_t{255}};
}

void TiledNode::add_properties(MapPart& part) const {
    for (TiledNode property = child("properties").child("property"); property;
         property = property.next_alike()) {
        // A text of several lines is the element's content.
        part.properties[std::string(property.text("name"))] = property.text("value", property.content());
    }
}

void TiledNode::read_part(MapPart& part) const {
    part.place = place();
    add_properties(part);
}

} // namespace fourcade
