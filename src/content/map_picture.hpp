// A map as one picture: its tiles, images and tile objects, unsmoothed, on a transparent canvas.
#pragma once

#include "content/map.hpp"
#include "content/problems.hpp"
#include "core/image.hpp"

namespace fourcade {

/// Makes every pixel of that colour transparent.
void clear_color(Image& image, Color color);

/// An image that cannot be used is reported, and drawn as a placeholder. A map that is too large to draw is
/// an Error.
Image render_map(const Map& map, const ImageCodec& codec, Problems& problems);

} // namespace fourcade
