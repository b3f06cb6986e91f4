// The tilesets of a Tiled map and of its templates: embedded or in files of their own, cut from one image or
// with an image for each tile.
#pragma once

#include "content/tiled/links.hpp"
#include "content/tiled/placement.hpp"

namespace fourcade {

class Tilesets {
public:
    struct Tile {
        /// With only its image and its source.
        MapTile picture;
        TileManner manner;
        /// What its tileset says of it in particular.
        std::vector<TiledNode> entries;
    };

    Tilesets(TiledLinks& links, Allowances& allowances) : links_(links), allowances_(allowances) {}

    /// Reads those that the root of a map or a template lists.
    void add(const TiledNode& root);
    /// The tile that `gid` means in the file of `user`. An animated one shows its first frame.
    const Tile& find(const TiledNode& user, std::uint32_t gid);

private:
    struct Grid {
        Rect first;
        int spacing = 0;

        /// The one that comes `id` cells after the first, if the sheet has it.
        std::optional<Rect> cell(Size sheet, int id) const;
    };

    struct Tileset {
        explicit Tileset(const TiledNode& node);

        /// Its image's element, which a collection lacks, and that image's index once it has been used.
        TiledNode sheet;
        std::optional<std::size_t> image;
        Grid grid;
        TileManner manner;
        std::map<std::uint32_t, std::vector<TiledNode>> entries;
        /// Those asked for so far, so that an image that is not used is never touched.
        std::map<std::uint32_t, Tile> tiles;
    };

    std::optional<MapTile> picture_of(Tileset& tileset, std::uint32_t id);

    TiledLinks& links_;
    Allowances& allowances_;
    /// By their files, since templates share them.
    std::map<const AssetFile*, std::shared_ptr<Tileset>> external_;
    /// For each file, by the number of their first tile.
    std::map<const AssetFile*, std::map<std::uint32_t, std::shared_ptr<Tileset>>> numbered_;
};

} // namespace fourcade
