#pragma once

#include "platform/handles.hpp"

#include <string>

namespace fourcade {

/// These two throw an Error that names the file.
Owned<SDL_Surface> load_image(const std::string& path);
void save_png(SDL_Surface& surface, const std::string& path);

} // namespace fourcade
