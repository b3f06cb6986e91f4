// The cells of a Tiled tile layer, written as CSV, as elements or as uncompressed base64.
#pragma once

#include "content/tiled_file.hpp"

#include <cstdint>

namespace fourcade {

/// A tile's number with its flip bits, as in a cell or an object's `gid`. Zero is no tile.
std::uint32_t read_gid(const TiledFile& file, pugi::xml_node node, std::string_view text);
/// Row by row, one for each cell of a map of `size` tiles; none if the layer has no data.
std::vector<std::uint32_t> read_cells(const TiledFile& file, pugi::xml_node layer, Size size);

} // namespace fourcade
