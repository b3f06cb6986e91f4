#include "content/tiled_cells.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fourcade {
namespace {

using Cells = std::vector<std::uint32_t>;

Cells from_elements(const TiledFile& file, pugi::xml_node data) {
    Cells cells;
    for (const pugi::xml_node tile : data.children("tile")) {
        cells.push_back(read_gid(file, tile, tile.attribute("gid").as_string("0")));
    }
    return cells;
}

Cells from_csv(const TiledFile& file, pugi::xml_node data) {
    Cells cells;
    std::string_view rest = trimmed(data.child_value());
    while (!rest.empty()) {
        const std::string_view cell = rest.substr(0, rest.find(','));
        cells.push_back(read_gid(file, data, cell));
        rest.remove_prefix(std::min(cell.size() + 1, rest.size()));
    }
    return cells;
}

/// Four bytes a cell, the lowest first.
Cells from_base64(const TiledFile& file, pugi::xml_node data) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view padding = "= \t\n";
    Cells cells;
    std::uint32_t bits = 0;
    unsigned unread = 0;
    unsigned bytes = 0;
    for (const char letter : std::string_view(data.child_value())) {
        if (padding.find(letter) != std::string_view::npos) {
            continue;
        }
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) {
            file.fail(data, "the tiles are not valid base64");
        }
        bits = bits << 6U | static_cast<std::uint32_t>(digit);
        unread += 6;
        if (unread >= 8) {
            unread -= 8;
            if (bytes % 4 == 0) {
                cells.push_back(0);
            }
            cells.back() |= (bits >> unread & 0xFFU) << (bytes++ % 4 * 8);
        }
    }
    return cells;
}

} // namespace

std::uint32_t read_gid(const TiledFile& file, pugi::xml_node node, std::string_view text) {
    const std::optional<std::int64_t> gid = parse_integer(trimmed(text));
    if (!gid || *gid < 0 || *gid > std::numeric_limits<std::uint32_t>::max()) {
        file.fail(node, fmt::format(R"("{}" is not the number of a tile)", shortened(trimmed(text), 40)));
    }
    return static_cast<std::uint32_t>(*gid);
}

std::vector<std::uint32_t> read_cells(const TiledFile& file, pugi::xml_node layer, Size size) {
    const pugi::xml_node data = layer.child("data");
    if (!data) {
        return {};
    }
    if (data.child("chunk")) {
        file.fail(data, "infinite maps are not supported; untick Infinite in the map's properties");
    }
    const std::string_view encoding = data.attribute("encoding").value();
    const bool known = encoding.empty() || encoding == "csv" || encoding == "base64";
    if (!known || !std::string_view(data.attribute("compression").value()).empty()) {
        file.fail(data,
                  "compressed tiles are not supported; set Tile Layer Format to CSV in the map's properties");
    }
    const auto decode = encoding.empty() ? from_elements : encoding == "csv" ? from_csv : from_base64;
    Cells cells = decode(file, data);
    if (std::ssize(cells) != std::int64_t{size.w} * size.h) {
        file.fail(data, fmt::format("the layer has {} cells, but the map is {}x{} tiles", cells.size(),
                                    size.w, size.h));
    }
    return cells;
}

} // namespace fourcade
