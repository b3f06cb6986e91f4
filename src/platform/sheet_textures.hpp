// Textures for sprites' images, made when they are first drawn and again after a renderer reset. An HD image
// has one for each part that is drawn, resampled to the canvas, so that it is neither jagged nor blurred.
// Under the software renderer, pixel art that is no backdrop has no texture, and is kept indexed (see
// unpacker.hpp).
#pragma once

#include "content/sprite_image.hpp"
#include "core/indexed_image.hpp"
#include "platform/handles.hpp"

#include <map>

namespace fourcade {

struct TexturePart {
    /// Null if the image could not be used, which has been reported.
    SDL_Texture* texture = nullptr;
    Rect area;
};

class SheetTextures {
public:
    SheetTextures(SDL_Renderer* renderer, Problems& problems);

    /// The image's pixels a side for each logical pixel. It loads the image.
    int density(const SharedImage& image) { return loaded(image).density; }
    bool is_opaque(const SharedImage& image) { return loaded(image).opaque; }
    /// Null unless the image is kept so.
    const IndexedImage* indexed_form(const SharedImage& image);
    /// For any other. `source` is in logical pixels, each of which will cover about `fineness` a side of the
    /// canvas.
    TexturePart part(const SharedImage& image, Rect source, int fineness);

    bool in_software() const { return in_software_; }
    /// Of the images that are loaded.
    int greatest_density() const;
    /// Those of images that a reload has replaced. Returns whether there were any.
    bool drop_unused();
    void drop_all() { loaded_.clear(); }

private:
    struct Loaded {
        int density = 1;
        bool opaque = false;
        Owned<SDL_Texture> whole;
        std::optional<IndexedImage> indexed;
        /// These two are for an HD image. A part's key is its area and its density.
        std::shared_ptr<const Image> pixels;
        std::map<std::array<int, 5>, Owned<SDL_Texture>> parts;
    };

    Loaded& loaded(const SharedImage& image);
    Loaded load(const SpriteImage& image) const;
    Owned<SDL_Texture> upload(const Image& pixels, const SpriteImage& image, bool opaque = false) const;

    SDL_Renderer* renderer_;
    Problems& problems_;
    bool in_software_;
    std::map<SharedImage, Loaded> loaded_;
};

} // namespace fourcade
