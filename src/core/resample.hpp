// Changing a picture's size, and finding what is drawn on it.
#pragma once

#include "core/image.hpp"

namespace fourcade {

/// The part `from`, at the size `to`. Each new pixel is the mean of the area that it covers, so a photograph
/// shrinks smoothly and pixel art grows sharply. Clear pixels lend no colour. Neither may be empty.
Image resampled(const Image& image, Rect from, Size to);

/// The least rectangle around the pixels that are not wholly clear; empty if there are none.
Rect inked_area(const Image& image);

} // namespace fourcade
