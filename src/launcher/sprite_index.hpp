// The names that the sprite browser lists, in groups.
#pragma once

#include "stage/context.hpp"

namespace fourcade {

struct IndexedSprite {
    std::string name;
    /// The names of the mods that supply its frames; none if they are all built in.
    std::vector<std::string> mods;
};

class SpriteIndex {
public:
    /// The two groups that are no folder.
    static constexpr std::string_view everything = "*";
    static constexpr std::string_view modded = "+";

    explicit SpriteIndex(const Context& context);

    /// `everything`, the largest top folders by name, and `modded`.
    const std::vector<std::string>& groups() const { return groups_; }
    /// Those of a group whose names hold each word of `query`. The least deep, being the main ones, come
    /// first.
    std::vector<IndexedSprite> search(std::string_view group, std::string_view query) const;
    /// Of the names whose last part is `leaf`, those in the fewest folders.
    std::vector<std::string> called(std::string_view leaf) const;
    /// The main ones of those that have a frame from that mod.
    std::vector<std::string> supplied_by(const std::string& mod, std::size_t most) const;

private:
    std::vector<IndexedSprite> sprites_;
    std::vector<std::string> groups_;
};

/// Where a mod keeps the picture that replaces it.
std::string path_of_sprite(std::string_view name);

} // namespace fourcade
