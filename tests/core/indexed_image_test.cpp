#include "core/indexed_image.hpp"

#include <doctest/doctest.h>

using namespace fourcade;

namespace {

/// Each colour comes twice in a row, and again in the next row.
Image stripes(int colours) {
    Image image({2 * colours, 2});
    for (int x = 0; x < image.size.w; ++x) {
        const int colour = x / 2;
        image.at(x, 0) = {static_cast<std::uint8_t>(colour), 0, 0, static_cast<std::uint8_t>(colour / 256)};
        image.at(x, 1) = image.at(x, 0);
    }
    return image;
}

} // namespace

TEST_CASE("an image of up to 256 colours is indexed without loss") {
    for (const int colours : {1, 44, 256}) {
        const Image image = stripes(colours);
        const IndexedImage packed = indexed(image.size, image.pixels).value();
        CHECK(std::ssize(packed.palette) == colours);
        CHECK(unpacked(packed).size == image.size);
        CHECK(unpacked(packed).pixels == image.pixels);
    }
}

TEST_CASE("a colour more is too many, even one that differs in alpha alone") {
    const Image image = stripes(257);
    CHECK_FALSE(indexed(image.size, image.pixels));
}
