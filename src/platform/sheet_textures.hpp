// A texture for each sheet's image, loaded when it is first drawn and again after a renderer reset.
#pragma once

#include "content/sprite_book.hpp"
#include "platform/handles.hpp"

namespace fourcade {

struct SheetTexture {
    /// Null if the image could not be used, which has been reported.
    Owned<SDL_Texture> texture;
    /// Pixels of the image to a pixel of its sheet: 2 for one that was redrawn at twice the size.
    int density = 1;
};

class SheetTextures {
public:
    SheetTextures(SDL_Renderer* renderer, const SpriteBook& sprites, Problems& problems)
        : renderer_(renderer), sprites_(sprites), problems_(problems) {}

    const SheetTexture& get(ImageId image);
    void drop_all() { loaded_.clear(); }

private:
    SheetTexture load(const SheetImage& image) const;

    SDL_Renderer* renderer_;
    const SpriteBook& sprites_;
    Problems& problems_;
    std::map<ImageId, SheetTexture> loaded_;
};

} // namespace fourcade
