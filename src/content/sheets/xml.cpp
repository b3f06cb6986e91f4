#include "content/sheets/xml.hpp"

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fourcade {

SheetXml::SheetXml(std::string_view bytes, std::string source)
    : source_(std::move(source)), text_(decode_text(bytes)) {
    const auto parsed =
        document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        fail_at(parsed.offset, "not valid XML: " + ascii_lower(parsed.description()));
    }
}

void SheetXml::fail_at(std::ptrdiff_t offset, std::string_view cause) const {
    const std::string_view before = std::string_view(text_).substr(0, std::max<std::ptrdiff_t>(offset, 0));
    throw Error(
        fmt::format("{}: line {}: {}", source_, std::count(before.begin(), before.end(), '\n') + 1, cause));
}

void SheetXml::fail(pugi::xml_node node, std::string_view cause) const {
    fail_at(node.offset_debug(), cause);
}

void SheetXml::require(pugi::xml_node node, const SheetDraft::Fault& fault) const {
    if (fault) {
        fail(node, *fault);
    }
}

double SheetXml::number(pugi::xml_node node, std::string_view what, std::string_view text) const {
    const std::optional<double> value = parse_decimal(trimmed(text));
    if (!value || !(std::abs(*value) <= max_sheet_number)) {
        fail(node, fmt::format(R"({} must be a number within {} of zero, not "{}")", what, max_sheet_number,
                               shortened(text, 40)));
    }
    return *value;
}

std::vector<double> SheetXml::numbers(pugi::xml_node node, std::string_view what) const {
    constexpr std::string_view gaps = "{}, \t\n";
    constexpr std::size_t most = 6 * max_frame_triangles;
    const std::string_view text = node.child_value();
    std::vector<double> values;
    for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        if (values.size() == most) {
            fail(node, fmt::format("{} may hold at most {} numbers", what, most));
        }
        const std::size_t end = text.find_first_of(gaps, start);
        values.push_back(number(node, what, text.substr(start, end - start)));
        start = text.find_first_not_of(gaps, end);
    }
    return values;
}

} // namespace fourcade
