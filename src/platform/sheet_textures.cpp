#include "platform/sheet_textures.hpp"

#include "content/problems.hpp"
#include "core/resample.hpp"
#include "platform/images.hpp"

#include <SDL_render.h>

#include <algorithm>

namespace fourcade {

SheetTextures::Loaded& SheetTextures::loaded(const SharedImage& image) {
    const auto [place, is_new] = loaded_.try_emplace(image);
    Loaded& entry = place->second;
    if (const auto pixels = is_new && image ? pixels_of(*image, image_codec(), problems_) : nullptr) {
        entry.density = image->density_of(*pixels);
        if (entry.density > 1) {
            entry.pixels = pixels;
        } else {
            entry.whole = upload(*pixels, *image);
        }
    }
    return entry;
}

Owned<SDL_Texture> SheetTextures::upload(const Image& pixels, const SpriteImage& image) const {
    Owned<SDL_Texture> texture(SDL_CreateTextureFromSurface(renderer_, surface_over(pixels).get()));
    if (!texture) {
        problems_.report(image.files.front().name() + ": cannot be made a texture: " + SDL_GetError());
    }
    return texture;
}

TexturePart SheetTextures::part(const SharedImage& image, Rect source, int fineness) {
    Loaded& entry = loaded(image);
    if (!entry.pixels) {
        return {entry.whole.get(), source};
    }
    source = source.intersection({0, 0, image->size.w, image->size.h});
    if (source.empty()) {
        return {};
    }
    const int own = entry.density;
    // The renderer itself enlarges by a whole number as well as we could.
    const int density = fineness % own == 0 || fineness > 2 * own ? own : fineness;
    const Size size{source.w * density, source.h * density};
    const auto [place, is_new] = entry.parts.try_emplace({source.x, source.y, source.w, source.h, density});
    if (is_new) {
        const Rect area{source.x * own, source.y * own, source.w * own, source.h * own};
        place->second = upload(resampled(*entry.pixels, area, size), *image);
    }
    return {place->second.get(), {0, 0, size.w, size.h}};
}

int SheetTextures::greatest_density() const {
    int greatest = 1;
    for (const auto& entry : loaded_) {
        greatest = std::max(greatest, entry.second.density);
    }
    return greatest;
}

void SheetTextures::drop_unused() {
    std::erase_if(loaded_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

} // namespace fourcade
