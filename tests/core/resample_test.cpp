#include "core/resample.hpp"

#include <doctest/doctest.h>

namespace fourcade {

TEST_CASE("a picture enlarged by a whole number and shrunk again is as it was") {
    Image image({3, 2});
    image.at(0, 0) = {255, 10, 20, 255};
    image.at(2, 1) = {1, 200, 3, 77};
    const Image large = resampled(image, {0, 0, 3, 2}, {9, 4});
    CHECK(large.at(2, 1) == image.at(0, 0));
    CHECK(large.at(3, 1)[3] == 0);
    CHECK(resampled(large, {0, 0, 9, 4}, {3, 2}).pixels == image.pixels);
}

TEST_CASE("shrinking takes the mean, in which a clear pixel has no colour") {
    Image image({4, 1});
    image.pixels = {{200, 0, 0, 255}, {0, 255, 0, 0}, {100, 0, 0, 255}, {0, 0, 50, 255}};
    CHECK(resampled(image, {0, 0, 4, 1}, {2, 1}).pixels ==
          std::vector<Pixel>{{200, 0, 0, 128}, {50, 0, 25, 255}});
}

TEST_CASE("the inked area holds every pixel that shows") {
    Image image({5, 5});
    CHECK(inked_area(image).empty());
    image.at(3, 1)[3] = 1;
    image.at(1, 2)[3] = 255;
    CHECK(inked_area(image) == Rect{1, 1, 3, 2});
}

} // namespace fourcade
