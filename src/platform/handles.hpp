// Owning pointers to SDL's objects, usable in headers without including SDL.
#pragma once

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

} // namespace fourcade
