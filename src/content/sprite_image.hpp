// The picture that frames are parts of. It never changes: a reload makes another.
#pragma once

#include "content/asset_file.hpp"
#include "content/sprite.hpp"
#include "core/image.hpp"

#include <optional>

namespace fourcade {

class Problems;

/// The most pixels a side that are kept for one logical pixel: what a 4K display shows.
inline constexpr int max_density = 6;

struct SpriteImage {
    /// Where it comes from, and then the files that may stand in for that one.
    std::vector<AssetFile> files;
    /// In logical pixels; its own are this many, or a whole multiple. Zero if nothing says.
    Size size;
    /// The file's contents, if they are known to be good. They take far less room than pixels.
    std::string bytes;
    /// Null until it is drawn, unless it was reshaped or came in a reload.
    std::shared_ptr<const Image> pixels;
    /// The colour that stands for no colour.
    std::optional<Color> transparent;

    int density_of(const Image& decoded) const { return size.w > 0 ? decoded.size.w / size.w : 1; }
};

/// Throws an Error that names the file, and the size expected if that is what is wrong.
Image decode_sized(const AssetFile& file, Size size, const ImageCodec& codec,
                   std::optional<Color> transparent = {});
/// Reports each file that cannot be used, and is null if none can.
std::shared_ptr<const Image> pixels_of(const SpriteImage& image, const ImageCodec& codec, Problems& problems);

} // namespace fourcade
