// An image file's format and size, from its header alone, so that a small file cannot ask for gigabytes.
#pragma once

#include "core/orientation.hpp"

#include <cstdint>
#include <string_view>

namespace fourcade {

inline constexpr int max_image_side = 16384;
inline constexpr std::int64_t max_image_pixels = std::int64_t{8192} * 8192;

enum class ImageFormat { png, jpeg, gif, bmp };

struct ImageHeader {
    ImageFormat format;
    /// Upright, and at least 1x1.
    Size size;
    Orientation orientation;
};

/// Whether it is named as one of those formats is, in any letter case.
bool has_picture_extension(std::string_view path);

/// Throws an Error that names `source` for any other format, and for a size past the limits.
ImageHeader read_image_header(std::string_view bytes, std::string_view source);

/// The Error that read_image_header throws for such a size, if it is past the limits.
void check_image_size(std::int64_t width, std::int64_t height, std::string_view source);

} // namespace fourcade
