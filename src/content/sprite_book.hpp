// Every sprite by name, from the sheets in sprites/. A mod's sprite replaces the one of the same name
// below it. Only the JSON is read here: an image is loaded when it is first drawn. The pipeline's own sheets
// share no name and lie beneath all others, so each can wait to be parsed until one of its sprites is wanted.
#pragma once

#include "content/asset_stack.hpp"
#include "content/sprite.hpp"

#include <map>
#include <set>
#include <string_view>

namespace fourcade {

class Problems;

class SpriteBook {
public:
    /// A broken sheet is reported and left out.
    SpriteBook(AssetStack assets, Problems& problems);

    bool has(std::string_view name) const { return look_up(name) != nullptr; }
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
    using Sprites = std::map<std::string, Sprite, std::less<>>;
    struct SheetFile {
        AssetStack layer;
        std::string path;
        std::string text;
    };

    const Sprite* look_up(std::string_view name) const;
    /// Its image joins images().
    Sprites parse(const SheetFile& file) const;

    AssetStack assets_;
    mutable Sprites sprites_;
    mutable std::vector<SheetFile> waiting_;
    /// Spares another search of the waiting sheets.
    mutable std::set<std::string, std::less<>> absent_;
    mutable std::vector<SheetImage> images_;
    Problems& problems_;
};

} // namespace fourcade
