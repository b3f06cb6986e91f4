// Reads a sprite sheet in TexturePacker's JSON (hash) layout, as docs/art.md describes it.
#pragma once

#include "content/image_header.hpp"
#include "content/sprite.hpp"

#include <map>

namespace fourcade {

class Field;

struct JsonSheet {
    /// As the file names it, if it does.
    SheetImage image;
    /// Each frame as a still, and each animation.
    std::map<std::string, Sprite> sprites;
};

JsonSheet read_json_sheet(const Field& file);

} // namespace fourcade
