// A picture of at most 256 colours, as pixel art is, in a quarter of the room.
#pragma once

#include "core/image.hpp"

#include <optional>
#include <span>

namespace fourcade {

struct IndexedImage {
    const std::uint8_t* row(int y) const { return &indexes[static_cast<std::size_t>(y) * size.w]; }

    Size size;
    std::vector<Pixel> palette;
    /// Row by row.
    std::vector<std::uint8_t> indexes;
};

/// Nothing if the pixels, which are row by row, have too many colours.
std::optional<IndexedImage> indexed(Size size, std::span<const Pixel> pixels);
Image unpacked(const IndexedImage& image);

} // namespace fourcade
