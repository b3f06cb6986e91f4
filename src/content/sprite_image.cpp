#include "content/sprite_image.hpp"

#include "content/map_picture.hpp"
#include "content/problems.hpp"
#include "content/sheet_images.hpp"

namespace fourcade {

Image decode_sized(const AssetFile& file, Size size, const ImageCodec& codec,
                   std::optional<Color> transparent) {
    Image image = load_page({.file = file, .size = size}, file, codec).image;
    if (transparent) {
        clear_color(image, *transparent);
    }
    return image;
}

std::shared_ptr<const Image> pixels_of(const SpriteImage& image, const ImageCodec& codec,
                                       Problems& problems) {
    std::shared_ptr<const Image> pixels = image.pixels;
    for (const AssetFile& file : image.files) {
        if (pixels) {
            break;
        }
        problems.attempt([&] {
            pixels = std::make_shared<const Image>(
                image.bytes.empty() ? decode_sized(file, image.size, codec, image.transparent)
                                    : codec.decode(image.bytes, file.name()));
        });
    }
    return pixels;
}

} // namespace fourcade
