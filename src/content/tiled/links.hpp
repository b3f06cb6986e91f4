// The files that a map names: where they are found, and the list of its images.
#pragma once

#include "content/asset_stack.hpp"
#include "content/tiled/limits.hpp"

#include <memory>
#include <utility>

namespace fourcade {

class TiledLinks {
public:
    /// `images` gets each image once. All three must outlive this.
    TiledLinks(const AssetStack& assets, Allowances& allowances, std::vector<MapImage>& images)
        : assets_(assets), allowances_(allowances), images_(images) {}

    /// The root of the "tileset" or "template" that an attribute of `user` names. Each file is read once, and
    /// lasts as long as this.
    TiledNode open(const TiledNode& user, const char* attribute, std::string_view kind);
    /// The index of what an `image` element names. If neither it nor the file tells the size, that is
    /// `spare`.
    std::size_t add_image(const TiledNode& image, Size spare = {});
    Size size_of(std::size_t image) const { return images_[image].size; }

private:
    const AssetFile& find(const TiledNode& user, const char* attribute);

    const AssetStack& assets_;
    Allowances& allowances_;
    std::vector<MapImage>& images_;
    /// By the file that names it and the path as written.
    std::map<std::pair<const AssetFile*, std::string>, AssetFile> found_;
    /// By file and kind.
    std::map<std::pair<AssetFile, std::string>, std::unique_ptr<TiledFile>> opened_;
    /// By file and what is said of it.
    std::map<std::pair<AssetFile, std::string>, std::size_t> image_indices_;
};

} // namespace fourcade
