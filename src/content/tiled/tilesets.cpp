#include "content/tiled/tilesets.hpp"

#include <algorithm>
#include <iterator>

namespace fourcade {
namespace {

Exact alignment_of(std::string_view name) {
    if (name.empty() || name == "unspecified") {
        return TileManner{}.alignment;
    }
    return {name.ends_with("left") ? 0 : (name.ends_with("right") ? 1 : 0.5),
            name.starts_with("top") ? 0 : (name.starts_with("bottom") ? 1 : 0.5)};
}

} // namespace

std::optional<Rect> Tilesets::Grid::cell(Size sheet, int id) const {
    const int columns = (sheet.w - first.x + spacing) / (first.w + spacing);
    const int rows = (sheet.h - first.y + spacing) / (first.h + spacing);
    if (columns < 1 || id / columns >= rows) {
        return std::nullopt;
    }
    return first.moved({id % columns * (first.w + spacing), id / columns * (first.h + spacing)});
}

Tilesets::Tileset::Tileset(const TiledNode& node)
    : sheet(node.child("image")), manner{.offset = {node.child("tileoffset").number("x"),
                                                    node.child("tileoffset").number("y")},
                                         .alignment = alignment_of(node.text("objectalignment")),
                                         .fills_cell = node.text("tilerendersize") == "grid",
                                         .keeps_shape = node.text("fillmode") == "preserve-aspect-fit"} {
    if (sheet) {
        const int margin = node.whole("margin");
        grid = {{margin, margin, node.whole("tilewidth"), node.whole("tileheight")}, node.whole("spacing")};
        if (grid.first.empty() || margin < 0 || grid.spacing < 0) {
            node.fail("a tileset needs a tile size, and a margin and spacing of zero or more");
        }
    }
    for (TiledNode tile = node.child("tile"); tile; tile = tile.next_alike()) {
        // Old JSON has a tile's properties apart from the rest.
        std::vector<TiledNode>& said = entries[tile.gid_in(tile.text("id"))];
        if (said.size() == 2) {
            tile.fail("another tile has the same id");
        }
        said.push_back(tile);
    }
}

void Tilesets::add(const TiledNode& root) {
    const auto [numbers, is_new] = numbered_.try_emplace(&root.file());
    for (TiledNode node = root.child("tileset"); is_new && node; node = node.next_alike()) {
        std::shared_ptr<Tileset>& tileset = numbers->second[node.gid_in(node.text("firstgid", "1"))];
        const TiledNode written = node.has("source") ? links_.open(node, "source", "tileset") : node;
        if (const auto known = external_.find(&written.file()); known != external_.end()) {
            tileset = known->second;
            continue;
        }
        allowances_.tilesets.take(1, node);
        tileset = std::make_shared<Tileset>(written);
        if (node.has("source")) {
            external_[&written.file()] = tileset;
        }
    }
}

std::optional<MapTile> Tilesets::picture_of(Tileset& tileset, std::uint32_t id) {
    if (tileset.sheet) {
        const std::size_t image = tileset.image ? *tileset.image : links_.add_image(tileset.sheet);
        tileset.image = image;
        const std::optional<Rect> cell = tileset.grid.cell(links_.size_of(image), static_cast<int>(id));
        return cell ? std::optional(MapTile{.image = image, .patch = {.source = *cell}}) : std::nullopt;
    }
    const auto listed = tileset.entries.find(id);
    if (listed == tileset.entries.end() || !listed->second.front().child("image")) {
        return std::nullopt;
    }
    const TiledNode& entry = listed->second.front();
    const std::size_t image = links_.add_image(entry.child("image"));
    const Rect part{entry.whole("x"), entry.whole("y"), entry.size().w, entry.size().h};
    const Size whole = links_.size_of(image);
    return MapTile{.image = image, .patch = {.source = part.empty() ? Rect{0, 0, whole.w, whole.h} : part}};
}

const Tilesets::Tile& Tilesets::find(const TiledNode& user, std::uint32_t gid) {
    const std::uint32_t number = tile_number(gid);
    const auto& numbers = numbered_[&user.file()];
    if (const auto after = numbers.upper_bound(number); after != numbers.begin()) {
        Tileset& tileset = *std::prev(after)->second;
        const std::uint32_t id = number - std::prev(after)->first;
        if (const auto known = tileset.tiles.find(id); known != tileset.tiles.end()) {
            return known->second;
        }
        Tile tile{.manner = tileset.manner};
        std::uint32_t shown = id;
        if (const auto listed = tileset.entries.find(id); listed != tileset.entries.end()) {
            tile.entries = listed->second;
            if (const TiledNode frame = tile.entries.front().child("animation").child("frame")) {
                shown = tile_number(frame.gid_in(frame.text("tileid")));
            }
        }
        if (const std::optional<MapTile> picture = picture_of(tileset, shown)) {
            tile.picture = *picture;
            return tileset.tiles[id] = std::move(tile);
        }
    }
    user.fail(fmt::format("tile {} is in none of the tilesets", number));
}

} // namespace fourcade
