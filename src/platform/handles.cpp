#include "platform/handles.hpp"

#include "core/error.hpp"

#include <SDL_render.h>
#include <fmt/core.h>

namespace fourcade {
namespace {

/// Only the main thread has textures.
TextureUse& tally() {
    static TextureUse use;
    return use;
}

void count(SDL_Texture* texture, int change) {
    int width = 0;
    int height = 0;
    SDL_QueryTexture(texture, nullptr, nullptr, &width, &height);
    tally().count += change;
    tally().pixels += std::int64_t{change} * width * height;
}

} // namespace

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    count(texture, -1);
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void fail_with_sdl_error(const char* what) {
    throw Error(fmt::format("{}: {}", what, SDL_GetError()));
}

Owned<SDL_Texture> adopt(SDL_Texture* made) {
    if (made != nullptr) {
        count(made, 1);
    }
    return Owned<SDL_Texture>(made);
}

Owned<SDL_Texture> own(SDL_Texture* made, const char* failure) {
    if (made == nullptr) {
        fail_with_sdl_error(failure);
    }
    return adopt(made);
}

TextureUse textures_in_use() {
    return tally();
}

} // namespace fourcade
