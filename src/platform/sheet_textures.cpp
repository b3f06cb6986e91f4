#include "platform/sheet_textures.hpp"

#include "content/problems.hpp"
#include "core/error.hpp"
#include "core/resample.hpp"
#include "platform/images.hpp"

#include <SDL_render.h>

#include <algorithm>

namespace fourcade {
namespace {

bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

bool are_opaque(const std::vector<Pixel>& pixels) {
    return std::ranges::all_of(pixels, [](Pixel pixel) { return pixel[3] == 255; });
}

/// A short cut for a sheet that is used just as its file has it: a copy in full colour would be the
/// program's peak of memory, and a quarter of its start-up. Whatever is amiss is left for pixels_of to
/// report.
std::optional<IndexedImage> read_indexed(const SpriteImage& image) {
    if (image.pixels || !image.bytes.empty() || image.transparent || image.files.empty()) {
        return std::nullopt;
    }
    try {
        return decode_indexed(image.files.front().read(), image.size);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

SheetTextures::SheetTextures(SDL_Renderer* renderer, Problems& problems)
    : renderer_(renderer), problems_(problems), in_software_(is_software(renderer)) {}

SheetTextures::Loaded& SheetTextures::loaded(const SharedImage& image) {
    const auto [place, is_new] = loaded_.try_emplace(image);
    if (is_new && image) {
        place->second = load(*image);
    }
    return place->second;
}

SheetTextures::Loaded SheetTextures::load(const SpriteImage& image) const {
    Loaded entry{.indexed = in_software_ ? read_indexed(image) : std::nullopt};
    if (entry.indexed && !are_opaque(entry.indexed->palette)) {
        return entry;
    }
    const auto pixels = entry.indexed ? std::make_shared<const Image>(unpacked(*entry.indexed))
                                      : pixels_of(image, image_codec(), problems_);
    if (!pixels) {
        return {};
    }
    if (const int density = image.density_of(*pixels); density > 1) {
        return {.density = density, .pixels = pixels};
    }
    entry.opaque = are_opaque(pixels->pixels);
    entry.indexed = in_software_ && !entry.opaque ? indexed(pixels->size, pixels->pixels) : std::nullopt;
    if (!entry.indexed) {
        entry.whole = upload(*pixels, image, entry.opaque);
    }
    return entry;
}

const IndexedImage* SheetTextures::indexed_form(const SharedImage& image) {
    const std::optional<IndexedImage>& form = loaded(image).indexed;
    return form ? &*form : nullptr;
}

Owned<SDL_Texture> SheetTextures::upload(const Image& pixels, const SpriteImage& image, bool opaque) const {
    // In the canvas's order of channels, for which the software renderer has its quickest copies.
    const Owned<SDL_Surface> surface(SDL_ConvertSurfaceFormat(
        surface_over(pixels).get(), opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888, 0));
    // Under sdl2-compat, the software renderer loses the pixels of a static texture that is drawn in several
    // ways.
    const int access = in_software_ ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
    Owned<SDL_Texture> texture =
        adopt(surface ? SDL_CreateTexture(renderer_, surface->format->format, access, surface->w, surface->h)
                      : nullptr);
    if (!texture || SDL_UpdateTexture(texture.get(), nullptr, surface->pixels, surface->pitch) != 0) {
        problems_.report(image.files.front().name() + ": cannot be made a texture: " + SDL_GetError());
        return nullptr;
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

bool SheetTextures::drop_unused() {
    return std::erase_if(loaded_, [](const auto& entry) { return entry.first.use_count() == 1; }) > 0;
}

} // namespace fourcade
