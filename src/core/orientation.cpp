#include "core/orientation.hpp"

namespace fourcade {

Orientation Orientation::of_exif(unsigned code) {
    return {.right_to_left = code == 2 || code == 3 || code == 7 || code == 8,
            .bottom_to_top = code == 3 || code == 4 || code == 6 || code == 7,
            .transposed = code >= 5 && code <= 8};
}

Image Orientation::upright(Image stored) const {
    if (!right_to_left && !bottom_to_top && !transposed) {
        return stored;
    }
    const Size size = stored.size;
    Image turned(upright(size));
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            (transposed ? turned.at(y, x) : turned.at(x, y)) =
                stored.at(right_to_left ? size.w - 1 - x : x, bottom_to_top ? size.h - 1 - y : y);
        }
    }
    return turned;
}

} // namespace fourcade
