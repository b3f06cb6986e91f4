#include "platform/unpacker.hpp"

#include <SDL_render.h>

#include <algorithm>
#include <cstring>

namespace fourcade {
namespace {

/// In the canvas's order of channels, for which SDL has its quickest blending.
constexpr SDL_PixelFormatEnum format = SDL_PIXELFORMAT_ARGB8888;

std::uint32_t tinted(Pixel pixel, Color tint) {
    const auto channel = [](unsigned value, unsigned share, int shift) {
        return value * share / 255 << shift;
    };
    return channel(pixel[3], tint.a, 24) | channel(pixel[0], tint.r, 16) | channel(pixel[1], tint.g, 8) |
           channel(pixel[2], tint.b, 0);
}

/// Which of `to` equal parts holds the middle of the part `index` of `from`.
int under(int index, int from, int to) {
    return from == to ? index
                      : static_cast<int>((2 * std::int64_t{index} + 1) * to / (2 * std::int64_t{from}));
}

} // namespace

void Unpacker::drop_texture() {
    texture_.reset();
    size_ = {};
}

void Unpacker::make_room(Size size) {
    if (size.w > size_.w || size.h > size_.h) {
        size_ = {std::max(size.w, size_.w), std::max(size.h, size_.h)};
        texture_ = own(SDL_CreateTexture(renderer_, format, SDL_TEXTUREACCESS_STREAMING, size_.w, size_.h),
                       "cannot make a texture");
    }
}

void Unpacker::mix_colours(const std::vector<Pixel>& palette, Color tint) {
    if (tint != tint_ || palette.size() != palette_.size() ||
        std::memcmp(palette.data(), palette_.data(), std::span(palette).size_bytes()) != 0) {
        palette_ = palette;
        tint_ = tint;
        std::ranges::transform(palette, colours_.begin(),
                               [tint](Pixel pixel) { return tinted(pixel, tint); });
    }
}

SDL_Texture* Unpacker::unpack(const Likeness& likeness, Rect wanted) {
    const auto& [image, source, size, tint, flipped] = likeness;
    make_room(wanted.size());
    mix_colours(image.palette, tint);
    const bool in_order = !flipped && size.w == source.w;
    columns_.clear();
    for (int x = wanted.x; !in_order && x < wanted.right(); ++x) {
        columns_.push_back(under(flipped ? size.w - 1 - x : x, size.w, source.w));
    }

    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) {
        fail_with_sdl_error("cannot write to a texture");
    }
    const std::uint32_t* const colours = colours_.data();
    for (int y = 0; y < wanted.h; ++y) {
        auto* const row = static_cast<std::uint32_t*>(pixels) + std::ptrdiff_t{y} * pitch / 4;
        const std::uint8_t* const indexes =
            image.row(source.y + under(wanted.y + y, size.h, source.h)) + source.x;
        if (in_order) {
            std::transform(indexes + wanted.x, indexes + wanted.right(), row,
                           [colours](std::uint8_t index) { return colours[index]; });
        } else {
            std::ranges::transform(columns_, row, [colours, indexes](int x) { return colours[indexes[x]]; });
        }
    }
    SDL_UnlockTexture(texture_.get());
    return texture_.get();
}

} // namespace fourcade
