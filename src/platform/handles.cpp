#include "platform/handles.hpp"

#include "core/error.hpp"

#include <SDL_render.h>
#include <fmt/core.h>

namespace fourcade {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void fail_with_sdl_error(const char* what) {
    throw Error(fmt::format("{}: {}", what, SDL_GetError()));
}

} // namespace fourcade
