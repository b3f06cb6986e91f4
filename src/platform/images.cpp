#include "platform/images.hpp"

#include "content/image_header.hpp"
#include "content/png.hpp"
#include "core/files.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cstring>

namespace fourcade {
namespace {

/// By the format's own loader, so that no other that SDL_image knows is ever given a mod's bytes.
SDL_Surface* load_as(ImageFormat format, SDL_RWops* stream) {
    // Or else the first loads of two threads might each set a decoder up.
    [[maybe_unused]] static const int ready = IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);
    switch (format) {
    case ImageFormat::png: return IMG_LoadPNG_RW(stream);
    case ImageFormat::jpeg: return IMG_LoadJPG_RW(stream);
    case ImageFormat::gif: return IMG_LoadGIF_RW(stream);
    case ImageFormat::bmp: return IMG_LoadBMP_RW(stream);
    }
    return nullptr;
}

Image decode_image(std::string_view bytes, const std::string& source) {
    Owned<SDL_Surface> surface = decode_surface(bytes, source);
    if (surface->format->format != SDL_PIXELFORMAT_RGBA32 || SDL_HasColorKey(surface.get()) == SDL_TRUE) {
        const std::string failure = source + ": cannot be converted";
        surface = own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0), failure.c_str());
    }
    Image image({surface->w, surface->h});
    for (int y = 0; y < surface->h; ++y) {
        std::memcpy(&image.at(0, y),
                    static_cast<const char*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch,
                    sizeof(Pixel) * surface->w);
    }
    return read_image_header(bytes, source).orientation.upright(std::move(image));
}

Size check_image(std::string_view bytes, const std::string& source) {
    const Size size = read_image_header(bytes, source).size;
    std::string narrow(bytes);
    take_palette_alphas(narrow, source);
    decode_surface(narrow, source);
    return size;
}

std::size_t append_to_string(SDL_RWops* stream, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(stream->hidden.unknown.data1)
        ->append(static_cast<const char*>(data), size * count);
    return count;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    SDL_RWops stream{};
    stream.write = append_to_string;
    stream.hidden.unknown.data1 = &bytes;
    if (IMG_SavePNG_RW(surface_over(image).get(), &stream, 0) != 0) {
        fail_with_sdl_error("cannot make a PNG");
    }
    return bytes;
}

} // namespace

ImageCodec image_codec() {
    return {decode_image, encode_png, check_image};
}

Owned<SDL_Surface> decode_surface(std::string_view bytes, const std::string& source) {
    const ImageFormat format = read_image_header(bytes, source).format;
    const std::string failure = source + ": not a readable image";
    const std::string bare = format == ImageFormat::png ? bare_png(bytes, source) : std::string(bytes);
    SDL_RWops* const stream = SDL_RWFromConstMem(bare.data(), static_cast<int>(bare.size()));
    if (stream == nullptr) {
        fail_with_sdl_error(failure.c_str());
    }
    SDL_Surface* const surface = load_as(format, stream);
    SDL_RWclose(stream);
    return own(surface, failure.c_str());
}

std::optional<IndexedImage> decode_indexed(std::string bytes, Size size) {
    const std::string source = "an image";
    const bool fits = read_image_header(bytes, source).size == size;
    const std::optional<std::string> alphas = fits ? take_palette_alphas(bytes, source) : std::nullopt;
    const Owned<SDL_Surface> surface = alphas ? decode_surface(bytes, source) : nullptr;
    if (!surface || surface->format->format != SDL_PIXELFORMAT_INDEX8) {
        return std::nullopt;
    }
    IndexedImage image{.size = size};
    image.indexes.reserve(static_cast<std::size_t>(size.w) * size.h);
    for (int y = 0; y < size.h; ++y) {
        const auto* const row =
            static_cast<const std::uint8_t*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch;
        image.indexes.insert(image.indexes.end(), row, row + size.w);
    }
    const SDL_Palette& palette = *surface->format->palette;
    for (const SDL_Color colour : std::span(palette.colors, palette.ncolors)) {
        const std::size_t index = image.palette.size();
        const auto alpha = static_cast<std::uint8_t>(index < alphas->size() ? (*alphas)[index] : 255);
        image.palette.push_back({colour.r, colour.g, colour.b, alpha});
    }
    // In a damaged file, a pixel may name a colour that there is not.
    return std::ranges::max(image.indexes) < image.palette.size() ? std::optional(std::move(image))
                                                                  : std::nullopt;
}

Owned<SDL_Surface> surface_over(const Image& image) {
    // SDL has no read-only surface.
    void* const pixels = const_cast<Pixel*>(image.pixels.data());
    return own(SDL_CreateRGBSurfaceWithFormatFrom(pixels, image.size.w, image.size.h, 32, 4 * image.size.w,
                                                  SDL_PIXELFORMAT_RGBA32),
               "cannot make a surface");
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
