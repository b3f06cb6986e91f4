// Lays the sheets and loose pictures of each layer over the built-in art, from the bottom up. Within a layer
// come first repainted images, then its own sheets, then loose pictures.
#pragma once

#include "content/art/built_in_art.hpp"

namespace fourcade {

/// For each layer, the files under sprites/ that are art, but for the built-in sheets and their images.
std::vector<std::vector<AssetFile>> mod_art_files(const AssetStack& assets,
                                                  const std::vector<BuiltInSheet>& built_in);

/// A file that is broken is reported and left out. Returns the most pixels a side that any of the art has for
/// a logical pixel.
int apply_mod_art(SpriteTable& table, const AssetStack& assets, const std::vector<BuiltInSheet>& built_in,
                  const std::vector<std::vector<AssetFile>>& files, ArtCache& cache, Problems& problems);

} // namespace fourcade
