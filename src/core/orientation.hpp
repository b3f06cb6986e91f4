// How a photograph was stored: a camera writes its pixels as the sensor lay, and a note of the way up.
#pragma once

#include "core/image.hpp"

namespace fourcade {

struct Orientation {
    /// From EXIF's 1 to 8. Any other number is upright.
    static Orientation of_exif(unsigned code);

    Size upright(Size stored) const { return transposed ? Size{stored.h, stored.w} : stored; }
    Image upright(Image stored) const;

    /// These are done to the stored pixels in this order.
    bool right_to_left = false;
    bool bottom_to_top = false;
    bool transposed = false;
};

} // namespace fourcade
