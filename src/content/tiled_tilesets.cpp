#include "content/tiled_tilesets.hpp"

#include "content/tiled_cells.hpp"
#include "core/files.hpp"

#include <fmt/core.h>

#include <iterator>

namespace fourcade {
namespace {

constexpr std::uint32_t mirrored_bit = 1U << 31U;
constexpr std::uint32_t upended_bit = 1U << 30U;
constexpr std::uint32_t transposed_bit = 1U << 29U;
constexpr std::uint32_t number_bits = (1U << 28U) - 1;
constexpr std::size_t max_tilesets = 100;

/// Tiled transposes, mirrors and upends, in that order. Any of the eight results is one flip and one turn.
void orient(Patch& patch, std::uint32_t gid) {
    const bool mirrored = (gid & mirrored_bit) != 0;
    const bool upended = (gid & upended_bit) != 0;
    const bool transposed = (gid & transposed_bit) != 0;
    patch.flipped = (mirrored != upended) != transposed;
    if (transposed) {
        patch.quarter_turns = mirrored ? 1 : 3;
    } else {
        patch.quarter_turns = upended ? 2 : 0;
    }
}

MapTile whole_image(const TiledFile& file, pugi::xml_node image) {
    const Size size = file.size_of(image);
    if (source_of(image).empty() || size.w < 1 || size.h < 1) {
        file.fail(image, "a tileset's image needs a source, a width and a height");
    }
    return {file.beside(source_of(image)), size, {{0, 0, size.w, size.h}, {}}};
}

/// The cell of a sheet that comes `id` cells after its first, if there is one.
std::optional<MapTile> cut(MapTile sheet, int spacing, int id) {
    Rect& cell = sheet.patch.source;
    const int columns = (sheet.image_size.w - cell.x + spacing) / (cell.w + spacing);
    const int rows = (sheet.image_size.h - cell.y + spacing) / (cell.h + spacing);
    if (columns < 1 || id / columns >= rows) {
        return std::nullopt;
    }
    cell.x += id % columns * (cell.w + spacing);
    cell.y += id / columns * (cell.h + spacing);
    return sheet;
}

/// From a tile's top left corner to the point that an object places.
Point anchor_of(std::string_view alignment, Size size) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, size.h};
    }
    const int halves_across = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 2 : 1;
    const int halves_down = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 2 : 1;
    return {size.w * halves_across / 2, size.h * halves_down / 2};
}

std::string locate(const TiledFile& map, pugi::xml_node node, std::string_view spare_folder) {
    std::string written = map.beside(source_of(node));
    if (is_file(written)) {
        return written;
    }
    std::string spare = fmt::format("{}/{}", spare_folder, written.substr(written.rfind('/') + 1));
    if (spare_folder.empty() || !is_file(spare)) {
        map.fail(node, fmt::format("there is no tileset {}", written));
    }
    return spare;
}

} // namespace

Tilesets::Tilesets(const TiledFile& map, std::string_view spare_folder) : map_(map) {
    std::size_t count = 0;
    for (const pugi::xml_node node : map.root().children("tileset")) {
        if (++count > max_tilesets) {
            map.fail(node, fmt::format("a map may have at most {} tilesets", max_tilesets));
        }
        Tileset& tileset = tilesets_[read_gid(map, node, node.attribute("firstgid").as_string("1"))];
        if (node.attribute("source")) {
            const std::string path = locate(map, node, spare_folder);
            const TiledFile file(read_file(path), path, "tileset");
            tileset = read(file, file.root());
        } else {
            tileset = read(map, node);
        }
    }
}

Tilesets::Tileset Tilesets::read(const TiledFile& file, pugi::xml_node node) {
    Tileset tileset;
    tileset.offset = {file.whole(node.child("tileoffset"), "x"), file.whole(node.child("tileoffset"), "y")};
    tileset.alignment = node.attribute("objectalignment").value();
    if (const pugi::xml_node image = node.child("image")) {
        const int margin = file.whole(node, "margin");
        const Rect first{margin, margin, file.whole(node, "tilewidth"), file.whole(node, "tileheight")};
        tileset.spacing = file.whole(node, "spacing");
        if (first.w < 1 || first.h < 1 || margin < 0 || tileset.spacing < 0) {
            file.fail(node, "a tileset needs a tile size, and a margin and spacing of zero or more");
        }
        tileset.sheet = whole_image(file, image);
        tileset.sheet.patch.source = first;
    }
    for (const pugi::xml_node tile : node.children("tile")) {
        Entry& entry = tileset.entries[read_gid(file, tile, tile.attribute("id").value())];
        file.read_part(tile, entry);
        entry.kind = kind_of(tile);
        if (const pugi::xml_node image = tile.child("image")) {
            MapTile picture = whole_image(file, image);
            if (const Size part = file.size_of(tile); part.w > 0 && part.h > 0) {
                picture.patch.source = {file.whole(tile, "x"), file.whole(tile, "y"), part.w, part.h};
            }
            entry.picture = std::move(picture);
        }
    }
    return tileset;
}

Tilesets::Found Tilesets::find(pugi::xml_node user, std::uint32_t gid) const {
    const std::uint32_t number = gid & number_bits;
    if (const auto after = tilesets_.upper_bound(number); after != tilesets_.begin()) {
        const auto& [first, tileset] = *std::prev(after);
        const auto listed = tileset.entries.find(number - first);
        const Entry* const entry = listed == tileset.entries.end() ? nullptr : &listed->second;
        std::optional<MapTile> tile = entry != nullptr ? entry->picture : std::nullopt;
        if (!tileset.sheet.image.empty()) {
            tile = cut(tileset.sheet, tileset.spacing, static_cast<int>(number - first));
        }
        if (tile) {
            orient(tile->patch, gid);
            return {&tileset, entry, std::move(*tile)};
        }
    }
    map_.fail(user, fmt::format("tile {} is in none of the map's tilesets", number));
}

MapTile Tilesets::in_cell(pugi::xml_node layer, std::uint32_t gid, Point bottom_left) const {
    Found found = find(layer, gid);
    Patch& patch = found.tile.patch;
    // A tile that lies on its side still has its bottom left corner in the cell's.
    const int excess = patch.quarter_turns % 2 * (patch.source.h - patch.source.w) / 2;
    patch.at = bottom_left + found.tileset->offset + Point{excess, excess - patch.source.h};
    return std::move(found.tile);
}

void Tilesets::dress(pugi::xml_node node, MapObject& object) const {
    Found found = find(node, read_gid(map_, node, node.attribute("gid").value()));
    Patch& patch = found.tile.patch;
    patch.at =
        object.position + found.tileset->offset - anchor_of(found.tileset->alignment, patch.source.size());
    object.tile = std::move(found.tile);
    if (found.entry != nullptr) {
        object.properties.insert(found.entry->properties.begin(), found.entry->properties.end());
        if (object.kind.empty()) {
            object.kind = found.entry->kind;
        }
    }
}

} // namespace fourcade
