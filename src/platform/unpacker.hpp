// For the software renderer, whose textures are ordinary memory, and which is quick only at plain copies.
// Sheets stay indexed, and what a draw shows is unpacked into one small texture: tinted, flipped and
// stretched on the way.
#pragma once

#include "core/indexed_image.hpp"
#include "platform/handles.hpp"

namespace fourcade {

/// A part of an image as it is to look.
struct Likeness {
    const IndexedImage& image;
    /// It must lie within the image.
    Rect source;
    Size size;
    Color tint;
    bool flipped = false;
};

class Unpacker {
public:
    explicit Unpacker(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// `wanted` is a part of the likeness. It stays in the texture's top left corner until the next call.
    SDL_Texture* unpack(const Likeness& likeness, Rect wanted);
    void drop_texture();

private:
    void make_room(Size size);
    void mix_colours(const std::vector<Pixel>& palette, Color tint);

    SDL_Renderer* renderer_;
    Owned<SDL_Texture> texture_;
    Size size_;
    /// The last palette and tint, and what they gave.
    std::vector<Pixel> palette_;
    Color tint_;
    std::array<std::uint32_t, 256> colours_{};
    std::vector<int> columns_;
};

} // namespace fourcade
