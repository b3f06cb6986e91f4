// A picture in memory, and the pair of functions that read and write its files.
#pragma once

#include "core/geometry.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

/// Red, green, blue and alpha, not premultiplied.
using Pixel = std::array<std::uint8_t, 4>;

struct Image {
    Image() = default;
    /// Transparent.
    explicit Image(Size sides) : size(sides), pixels(static_cast<std::size_t>(sides.w) * sides.h) {}

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.w + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.w + x]; }

    Size size;
    /// Row by row.
    std::vector<Pixel> pixels;
};

/// The platform supplies it, so that what works on pictures needs no SDL.
struct ImageCodec {
    /// Throws an Error that names `source`.
    std::function<Image(std::string_view bytes, const std::string& source)> decode;
    std::function<std::string(const Image&)> encode_png;
    /// Finds all that `decode` would, but only returns the size, which spares making the pixels.
    std::function<Size(std::string_view bytes, const std::string& source)> check;
};

} // namespace fourcade
