// Tiled's XML map format: orthogonal maps with tile, object, image and group layers.
#pragma once

#include "content/map.hpp"

#include <string_view>

namespace fourcade {

/// Takes any encoding that decode_text knows. An Error names `source`, the line and the cause.
/// Tilesets are read from disk, relative to `source`. One that is not there is looked for by its file name in
/// the folder `spare_tilesets`, so that a map still loads on another computer.
Map parse_tmx(std::string_view bytes, std::string_view source, std::string_view spare_tilesets = {});

} // namespace fourcade
