#include "platform/unpacker.hpp"

#include "core/error.hpp"
#include "core/random.hpp"
#include "platform/images.hpp"
#include "support/folders.hpp"

#include <SDL_render.h>
#include <doctest/doctest.h>

using namespace fourcade;

namespace {

constexpr Size canvas_size{40, 40};

Color any_colour(Random& random) {
    Color colour;
    for (std::uint8_t* const channel : {&colour.r, &colour.g, &colour.b, &colour.a}) {
        *channel = static_cast<std::uint8_t>(random.below(256));
    }
    return colour;
}

Rect any_part(Size whole, Random& random) {
    const int x = random.below(whole.w);
    const int y = random.below(whole.h);
    const int width = 1 + random.below(whole.w - x);
    return {x, y, width, 1 + random.below(whole.h - y)};
}

Image noise(Random& random) {
    Image image({12, 10});
    for (Pixel& pixel : image.pixels) {
        const Color colour = any_colour(random);
        pixel = {colour.r, colour.g, colour.b, colour.a};
    }
    return image;
}

struct Canvas {
    Image image{canvas_size};
    Owned<SDL_Surface> surface = surface_over(image);
    Owned<SDL_Renderer> renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "no renderer");

    void copy(SDL_Texture* texture, Rect from, Rect to) const {
        const SDL_Rect source{from.x, from.y, from.w, from.h};
        const SDL_Rect target{to.x, to.y, to.w, to.h};
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
        SDL_RenderCopy(renderer.get(), texture, &source, &target);
        SDL_RenderFlush(renderer.get());
    }
};

Pixel expected_at(const Image& image, const Likeness& likeness, Point at) {
    const Rect source = likeness.source;
    const int column = likeness.flipped ? likeness.size.w - 1 - at.x : at.x;
    // The source's pixel under the middle of this one.
    Pixel pixel = image.at(source.x + (2 * column + 1) * source.w / (2 * likeness.size.w),
                           source.y + (2 * at.y + 1) * source.h / (2 * likeness.size.h));
    const Pixel tint{likeness.tint.r, likeness.tint.g, likeness.tint.b, likeness.tint.a};
    for (std::size_t channel = 0; channel < pixel.size(); ++channel) {
        pixel[channel] = static_cast<std::uint8_t>(pixel[channel] * tint[channel] / 255);
    }
    return pixel;
}

} // namespace

TEST_CASE("any part of a tinted, flipped and stretched picture unpacks to its pixels") {
    Random random(10);
    const Canvas canvas;
    Unpacker unpacker(canvas.renderer.get());
    for (int trial = 0; trial < 300; ++trial) {
        const Image image = noise(random);
        const IndexedImage packed = indexed(image.size, image.pixels).value();
        Likeness likeness{packed, any_part(image.size, random)};
        likeness.size = trial % 2 == 0 ? likeness.source.size() : any_part(canvas_size, random).size();
        likeness.tint = trial % 3 == 0 ? any_colour(random) : Color{};
        likeness.flipped = trial % 5 < 2;
        const Rect wanted = any_part(likeness.size, random);
        canvas.copy(unpacker.unpack(likeness, wanted), {0, 0, wanted.w, wanted.h}, wanted);
        int wrong = 0;
        for (int y = wanted.y; y < wanted.bottom(); ++y) {
            for (int x = wanted.x; x < wanted.right(); ++x) {
                wrong += int{canvas.image.at(x, y) != expected_at(image, likeness, {x, y})};
            }
        }
        CAPTURE(trial);
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("a sheet that is read as indexed has the pixels that it has in full") {
    const std::string bytes = test::shipped_assets().file("sprites/ui.png").read();
    const Image full = image_codec().decode(bytes, "ui.png");
    const std::optional<IndexedImage> packed = decode_indexed(bytes, full.size);
    if (!packed) {
        MESSAGE("this SDL_image widens indexed pictures");
        return;
    }
    CHECK(unpacked(*packed).pixels == full.pixels);
    CHECK_FALSE(decode_indexed(bytes, {full.size.w / 2, full.size.h}));
    CHECK_FALSE(decode_indexed(image_codec().encode_png(full), full.size));
    for (std::size_t length = 0; length < 400; length += 7) {
        CHECK_THROWS_AS(decode_indexed(bytes.substr(0, length), full.size), Error);
    }
}
