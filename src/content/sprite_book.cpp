#include "content/sprite_book.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"
#include "content/sheet_json.hpp"

#include <fmt/core.h>

namespace fourcade {

SpriteBook::SpriteBook(const AssetStack& assets, Problems& problems) : problems_(problems) {
    for (const AssetStack& layer : assets.layers()) {
        for (const std::string& path : layer.list("sprites", ".json")) {
            problems.attempt([&] { add_sheet(assets, layer, path); });
        }
    }
}

void SpriteBook::add_sheet(const AssetStack& assets, const AssetStack& layer, const std::string& path) {
    Sheet sheet = read_json_sheet(layer.read_json(path));
    // Tools write stale and absolute image paths, so only the file's name counts.
    const std::string named = "sprites/" + sheet.image.file.substr(sheet.image.file.find_last_of("/\\") + 1);
    const std::string image = assets.has(named) ? named : path.substr(0, path.rfind('.')) + ".png";
    // A mod may repaint an image alone; but one that brings its own JSON has laid its image out anew.
    const bool relaid_above = assets.locate(path) != layer.locate(path) && layer.has(image);
    const auto id = static_cast<ImageId>(images_.size());
    images_.push_back({(relaid_above ? layer : assets).locate(image), sheet.image.size});
    for (auto& [name, sprite] : sheet.sprites) {
        for (SpriteFrame& frame : sprite.frames) {
            frame.image = id;
        }
        sprites_.insert_or_assign(name, std::move(sprite));
    }
}

const Sprite* SpriteBook::find(std::string_view name) const {
    const auto found = sprites_.find(name);
    if (found != sprites_.end()) {
        return &found->second;
    }
    problems_.report(fmt::format("sprites/{}.json: neither it nor another sheet has the sprite \"{}\"",
                                 name.substr(0, name.find('/')), name));
    return nullptr;
}

ImageId SpriteBook::loose_image(const std::string& file, Size size) const {
    std::size_t index = 0;
    while (index < images_.size() && (images_[index].file != file || images_[index].size != size)) {
        ++index;
    }
    if (index == images_.size()) {
        images_.push_back({file, size});
    }
    return static_cast<ImageId>(index);
}

Size SpriteBook::size(std::string_view name) const {
    const Sprite* const sprite = find(name);
    return sprite != nullptr ? sprite->frames.front().box : placeholder_size;
}

int SpriteBook::duration(std::string_view name) const {
    constexpr int placeholder_ms = 100;
    const Sprite* const sprite = find(name);
    return sprite != nullptr ? sprite->duration() : placeholder_ms;
}

} // namespace fourcade
