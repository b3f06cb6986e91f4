// Image files, by SDL_image. Each failure is an Error that names the file.
#pragma once

#include "core/indexed_image.hpp"
#include "platform/handles.hpp"

#include <string>
#include <string_view>

namespace fourcade {

/// It needs no window, and no part of SDL to have been started.
ImageCodec image_codec();

/// Takes only the formats and sizes that content/image_header.hpp does. A photograph is not turned upright.
Owned<SDL_Surface> decode_surface(std::string_view bytes, const std::string& source);
/// Nothing unless it is an indexed PNG of that size, and SDL_image was built to keep it indexed.
std::optional<IndexedImage> decode_indexed(std::string bytes, Size size);
/// Shares the image's pixels, for SDL to read; it must not outlive them.
Owned<SDL_Surface> surface_over(const Image& image);

void save_png(SDL_Surface& surface, const std::string& path);

} // namespace fourcade
