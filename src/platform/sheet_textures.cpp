#include "platform/sheet_textures.hpp"

#include "content/problems.hpp"
#include "platform/images.hpp"

#include <SDL_render.h>
#include <fmt/core.h>

namespace fourcade {

const SheetTexture& SheetTextures::get(ImageId image) {
    const auto [place, is_new] = loaded_.try_emplace(image);
    SheetTexture& sheet = place->second;
    if (is_new) {
        problems_.attempt([&] { sheet = load(sprites_.images()[static_cast<int>(image)]); });
    }
    return sheet;
}

SheetTexture SheetTextures::load(const SheetImage& image) const {
    const Owned<SDL_Surface> surface = load_image(image.file);
    const Size expected = image.size.w > 0 ? image.size : Size{surface->w, surface->h};
    const int density = surface->w / expected.w;
    if (Size{surface->w, surface->h} != Size{expected.w * density, expected.h * density}) {
        throw Error(fmt::format("{}: is {}x{}, but its sheet expects {}x{} or a whole multiple of that",
                                image.file, surface->w, surface->h, expected.w, expected.h));
    }
    const std::string failure = image.file + ": cannot be made a texture";
    return {own(SDL_CreateTextureFromSurface(renderer_, surface.get()), failure.c_str()), density};
}

} // namespace fourcade
