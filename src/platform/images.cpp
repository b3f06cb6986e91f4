#include "platform/images.hpp"

#include "content/sheet_json.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <cstring>

namespace fourcade {
namespace {

/// Looks at the header, so that a small file cannot ask for gigabytes.
void refuse_huge_png(std::string_view bytes, const std::string& path) {
    constexpr std::size_t size_offset = 16;
    Uint32 sides[2] = {};
    if (bytes.starts_with("\x89PNG") && bytes.size() >= size_offset + sizeof sides) {
        std::memcpy(sides, bytes.data() + size_offset, sizeof sides);
    }
    if (SDL_SwapBE32(sides[0]) > max_sheet_side || SDL_SwapBE32(sides[1]) > max_sheet_side) {
        throw Error(fmt::format("{}: larger than the limit of {} pixels a side", path, max_sheet_side));
    }
}

} // namespace

Owned<SDL_Surface> load_image(const std::string& path) {
    const std::string bytes = read_file(path);
    if (bytes.empty()) {
        throw Error(path + ": the file is empty");
    }
    refuse_huge_png(bytes, path);
    const std::string failure = path + ": not a readable image";
    return own(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
               failure.c_str());
}

void save_png(SDL_Surface& surface, const std::string& path) {
    if (!folder_of(path).empty()) {
        make_folder(folder_of(path));
    }
    if (IMG_SavePNG(&surface, path.c_str()) != 0) {
        fail_with_sdl_error((path + ": cannot be written").c_str());
    }
}

} // namespace fourcade
