#include "launcher/sprite_index.hpp"

#include "content/sprite_image.hpp"
#include "core/split.hpp"

#include <algorithm>
#include <map>

namespace fourcade {
namespace {

constexpr std::size_t most_folders = 6;

std::string_view folder_of_sprite(std::string_view name) {
    return name.substr(0, name.find('/'));
}

std::vector<std::string> mods_of(const Sprite& sprite, const std::string& built_in) {
    std::vector<std::string> mods;
    for (const SpriteFrame& frame : sprite.frames) {
        std::string origin = frame.image ? frame.image->files.front().origin() : built_in;
        if (origin == built_in) {
            continue;
        }
        origin.erase(origin.find_last_not_of("/\\") + 1);
        origin.erase(0, origin.find_last_of("/\\") + 1);
        if (std::find(mods.begin(), mods.end(), origin) == mods.end()) {
            mods.push_back(std::move(origin));
        }
    }
    return mods;
}

auto depth(std::string_view name) {
    return std::ranges::count(name, '/');
}

void put_main_ones_first(std::vector<IndexedSprite>& sprites) {
    std::ranges::stable_sort(sprites, {}, [](const IndexedSprite& sprite) { return depth(sprite.name); });
}

/// A word may also be a part of the path that replaces the sprite.
bool holds_word(std::string_view name, std::string_view word) {
    if (word.starts_with("sprites/") || word.find('.') != std::string_view::npos) {
        return path_of_sprite(name).find(word) != std::string::npos;
    }
    return name.find(word) != std::string_view::npos;
}

bool holds_words(std::string_view name, std::string_view query) {
    return std::ranges::all_of(split_at(query, ' '),
                               [name](std::string_view word) { return holds_word(name, word); });
}

} // namespace

std::string path_of_sprite(std::string_view name) {
    return "sprites/" + std::string(name) + ".png";
}

SpriteIndex::SpriteIndex(const Context& context) {
    const std::string built_in = context.assets.layers().front().origin();
    std::map<std::string, int> counts;
    for (const std::string& name : context.sprites.names()) {
        sprites_.push_back({name, mods_of(*context.sprites.find(name), built_in)});
        ++counts[std::string(folder_of_sprite(name))];
    }
    for (const auto& folder : counts) {
        groups_.push_back(folder.first);
    }
    std::stable_sort(groups_.begin(), groups_.end(),
                     [&](const std::string& a, const std::string& b) { return counts.at(a) > counts.at(b); });
    groups_.resize(std::min(groups_.size(), most_folders));
    std::sort(groups_.begin(), groups_.end());
    groups_.emplace(groups_.begin(), everything);
    groups_.emplace_back(modded);
}

std::vector<IndexedSprite> SpriteIndex::search(std::string_view group, std::string_view query) const {
    std::vector<IndexedSprite> found;
    for (const IndexedSprite& sprite : sprites_) {
        const bool in_group =
            group == everything ||
            (group == modded ? !sprite.mods.empty() : folder_of_sprite(sprite.name) == group);
        if (in_group && holds_words(sprite.name, query)) {
            found.push_back(sprite);
        }
    }
    if (!query.empty()) {
        put_main_ones_first(found);
    }
    return found;
}

std::vector<std::string> SpriteIndex::called(std::string_view leaf) const {
    std::vector<std::string> names;
    for (const IndexedSprite& sprite : search(everything, leaf)) {
        if (sprite.name.substr(sprite.name.rfind('/') + 1) == leaf &&
            (names.empty() || depth(sprite.name) == depth(names.front()))) {
            names.push_back(sprite.name);
        }
    }
    return names;
}

std::vector<std::string> SpriteIndex::supplied_by(const std::string& mod, std::size_t most) const {
    std::vector<IndexedSprite> found = search(modded, "");
    put_main_ones_first(found);
    std::vector<std::string> names;
    for (const IndexedSprite& sprite : found) {
        if (names.size() < most && std::ranges::count(sprite.mods, mod) > 0) {
            names.push_back(sprite.name);
        }
    }
    return names;
}

} // namespace fourcade
