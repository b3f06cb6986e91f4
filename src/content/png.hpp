// A PNG file as its chunks, for what is done better before the decoder sees it, or without the encoder.
#pragma once

#include "core/image.hpp"

#include <optional>

namespace fourcade {

/// With only the chunks that the pixels need. libpng writes to standard error about a damaged chunk, and
/// about the colour profiles of common paint programs. Throws an Error that names `source` if the file is cut
/// short, or one of those chunks fails its checksum.
std::string bare_png(std::string_view png, std::string_view source);

/// Takes the chunk that holds its palette's alphas out of an indexed PNG, and returns them, a byte a colour;
/// colours past their end are opaque. With them left in, SDL_image would widen every pixel to four bytes.
/// Nothing for any other image. It throws as bare_png does.
std::optional<std::string> take_palette_alphas(std::string& image, std::string_view source);

/// In full colour, and with no filter: choosing filters is most of an encoder's time, and does pixel art no
/// good.
std::string png_of_pixel_art(const Image& image);

} // namespace fourcade
