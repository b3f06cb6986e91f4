// The tilesets of a Tiled map, embedded or in .tsx files, cut from one image or with an image for each tile.
#pragma once

#include "content/tiled_file.hpp"

#include <cstdint>

namespace fourcade {

class Tilesets {
public:
    /// `map` must outlive this. See parse_tmx for `spare_folder`.
    Tilesets(const TiledFile& map, std::string_view spare_folder);

    /// The tile in a cell of `layer`. One larger than its cell reaches up and to the right.
    MapTile in_cell(pugi::xml_node layer, std::uint32_t gid, Point bottom_left) const;
    /// Gives an object the tile that its `node` names, at that tile's own size.
    void dress(pugi::xml_node node, MapObject& object) const;

private:
    /// What a tileset says of one tile in particular.
    struct Entry : MapPart {
        std::string kind;
        std::optional<MapTile> picture;
    };

    struct Tileset {
        /// Its source is the first tile's. A collection has no image.
        MapTile sheet;
        int spacing = 0;
        Point offset;
        std::string alignment;
        std::map<std::uint32_t, Entry> entries;
    };

    struct Found {
        const Tileset* tileset = nullptr;
        const Entry* entry = nullptr;
        MapTile tile;
    };

    static Tileset read(const TiledFile& file, pugi::xml_node node);
    Found find(pugi::xml_node user, std::uint32_t gid) const;

    const TiledFile& map_;
    /// By the number of their first tile.
    std::map<std::uint32_t, Tileset> tilesets_;
};

} // namespace fourcade
