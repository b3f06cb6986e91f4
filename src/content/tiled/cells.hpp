// The cells of a Tiled tile layer, whole or in chunks: as elements, CSV or base64, and that perhaps
// compressed with zlib, gzip or Zstandard.
#pragma once

#include "content/tiled/limits.hpp"

namespace fourcade {

struct Cell {
    /// In tiles.
    Point at;
    /// A tile's number with its flip bits.
    std::uint32_t gid = 0;
};

/// Those that are not empty, in file order. `size` is the map's in tiles, for a layer that has none.
std::vector<Cell> read_cells(const TiledNode& layer, Size size, Allowances& allowances);

} // namespace fourcade
