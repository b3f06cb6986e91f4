// Reads an orthogonal map as Tiled saves it, in XML or JSON. docs/maps.md says what is understood.
#pragma once

#include "content/asset_stack.hpp"
#include "content/map.hpp"

namespace fourcade {

/// A tileset, a template or an image that is not where a map says is last looked for here, by its name, so
/// that a map still loads on another computer.
inline constexpr std::string_view stock_tiles_folder = "levels/defense/tiles";

/// `assets` supplies what the map's own mod lacks, and what other mods replace. An Error names the file, the
/// place and the cause.
Map read_map(const AssetFile& file, const AssetStack& assets);

} // namespace fourcade
