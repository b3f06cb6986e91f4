// Owning pointers to SDL's objects, usable in headers without including SDL.
#pragma once

#include <cstdint>
#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace fourcade {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class Object>
using Owned = std::unique_ptr<Object, SdlDeleter>;

/// Throws an Error that ends with SDL's own account of what went wrong.
[[noreturn]] void fail_with_sdl_error(const char* what);

template <class Object>
Owned<Object> own(Object* made, const char* failure) {
    if (made == nullptr) {
        fail_with_sdl_error(failure);
    }
    return Owned<Object>(made);
}

/// A texture is owned only through these two, which count it. The first takes null too.
Owned<SDL_Texture> adopt(SDL_Texture* made);
Owned<SDL_Texture> own(SDL_Texture* made, const char* failure);

struct TextureUse {
    int count = 0;
    std::int64_t pixels = 0;
};

/// Of all that are owned now, so that a long run can show that they stop growing.
TextureUse textures_in_use();

} // namespace fourcade
