#include "content/sprite_book.hpp"

#include "content/problems.hpp"
#include "content/sheet_json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::string_view pipeline_mark = R"("app": "fourcade")";

} // namespace

SpriteBook::SpriteBook(AssetStack assets, Problems& problems)
    : assets_(std::move(assets)), problems_(problems) {
    const std::vector<AssetStack> layers = assets_.layers();
    for (const AssetStack& layer : layers) {
        for (const std::string& path : layer.list("sprites", ".json")) {
            problems.attempt([&] {
                SheetFile file{layer, path, layer.read(path)};
                if (&layer == &layers.front() && file.text.rfind(pipeline_mark) != std::string::npos) {
                    waiting_.push_back(std::move(file));
                    return;
                }
                for (auto& [name, sprite] : parse(file)) {
                    sprites_.insert_or_assign(name, std::move(sprite));
                }
            });
        }
    }
}

SpriteBook::Sprites SpriteBook::parse(const SheetFile& file) const {
    const auto& [layer, path, text] = file;
    auto sheet = read_json_sheet(Field::parse(text, layer.locate(path)));
    // Tools write stale and absolute image paths, so only the file's name counts.
    const std::string named = "sprites/" + sheet.image.file.substr(sheet.image.file.find_last_of("/\\") + 1);
    const std::string image = assets_.has(named) ? named : path.substr(0, path.rfind('.')) + ".png";
    // A mod may repaint an image alone; but one that brings its own JSON has laid its image out anew.
    const bool relaid_above = assets_.locate(path) != layer.locate(path) && layer.has(image);
    const auto id = static_cast<ImageId>(images_.size());
    images_.push_back({(relaid_above ? layer : assets_).locate(image), sheet.image.size});
    Sprites sprites;
    sprites.merge(sheet.sprites);
    for (auto& [name, sprite] : sprites) {
        for (SpriteFrame& frame : sprite.frames) {
            frame.image = id;
        }
    }
    return sprites;
}

const Sprite* SpriteBook::look_up(std::string_view name) const {
    auto found = sprites_.find(name);
    while (found == sprites_.end()) {
        if (absent_.contains(name)) {
            return nullptr;
        }
        // Without the opening quote, which would stop the search every few bytes.
        const std::string key = fmt::format("{}\":", name);
        const auto holder = std::find_if(waiting_.begin(), waiting_.end(), [&key](const SheetFile& file) {
            return file.text.find(key) != std::string::npos;
        });
        if (holder == waiting_.end()) {
            absent_.emplace(name);
            return nullptr;
        }
        // Merging leaves the sprites that are there already, and so every pointer that was handed out.
        problems_.attempt([&] { sprites_.merge(parse(*holder)); });
        waiting_.erase(holder);
        found = sprites_.find(name);
    }
    return &found->second;
}

const Sprite* SpriteBook::find(std::string_view name) const {
    if (const Sprite* const sprite = look_up(name)) {
        return sprite;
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
