// An image file's format and size, from its header alone, so that a small file cannot ask for gigabytes.
#pragma once

#include "core/geometry.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fourcade {

inline constexpr int max_image_side = 16384;
inline constexpr std::int64_t max_image_pixels = std::int64_t{8192} * 8192;

enum class ImageFormat { png, jpeg, gif, bmp };

struct ImageHeader {
    ImageFormat format;
    /// At least 1x1.
    Size size;
};

/// Whether it is named as one of those formats is, in any letter case.
bool has_picture_extension(std::string_view path);

/// Throws an Error that names `source` for any other format, and for a size past the limits.
ImageHeader read_image_header(std::string_view bytes, std::string_view source);

/// Takes the chunk that holds its palette's alphas out of an indexed PNG, and returns them, a byte a colour;
/// colours past their end are opaque. Nothing for any other image. Throws Error if the file is cut short.
std::optional<std::string> take_palette_alphas(std::string& image);

/// The Error that read_image_header throws for such a size, if it is past the limits.
void check_image_size(std::int64_t width, std::int64_t height, std::string_view source);

} // namespace fourcade
