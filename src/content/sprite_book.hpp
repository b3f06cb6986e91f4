// Every sprite by name, from the sheets in sprites/. A mod's sprite replaces the one of the same name
// below it. Only the JSON is read here: an image is loaded when it is first drawn.
#pragma once

#include "content/sprite.hpp"

#include <map>
#include <string_view>

namespace fourcade {

class AssetStack;
class Problems;

class SpriteBook {
public:
    /// A broken sheet is reported and left out.
    SpriteBook(const AssetStack& assets, Problems& problems);

    bool has(std::string_view name) const { return sprites_.contains(name); }
    /// Null for a name that no sheet has, which is reported.
    const Sprite* find(std::string_view name) const;
    /// These two give a placeholder's figures for a missing sprite.
    Size size(std::string_view name) const;
    int duration(std::string_view name) const;

    /// An image that is in no sheet, such as a map's ground. It joins images() when first asked for.
    ImageId loose_image(const std::string& file, Size size) const;
    const std::vector<SheetImage>& images() const { return images_; }

    static constexpr Size placeholder_size{16, 16};

private:
    void add_sheet(const AssetStack& assets, const AssetStack& layer, const std::string& path);

    std::map<std::string, Sprite, std::less<>> sprites_;
    mutable std::vector<SheetImage> images_;
    Problems& problems_;
};

} // namespace fourcade
