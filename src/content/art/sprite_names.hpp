// Tells which sprite a modder means by a file's, a frame's or a tag's name (docs/mod-art.md).
#pragma once

#include "content/art/sprite_table.hpp"

#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace fourcade {

/// In small letters, with forward slashes and no picture's extension.
std::string tidy_sprite_name(std::string_view written);

class SpriteNames {
public:
    /// The table must outlive it, and stay as it is.
    explicit SpriteNames(const SpriteTable& known);

    const SpriteTable& known() const { return known_; }

    /// The real name for a tidy one: itself, itself in `folder`, itself without some leading folders, or the
    /// one that ends so in the fewest folders.
    std::optional<std::string> resolve(std::string_view name, std::string_view folder = {}) const;
    /// What art of that name replaces, or else adds. Nothing if the name could mean several sprites.
    std::optional<Slot> slot_for(const std::string& name, std::string_view folder = {}) const;
    /// The same, for a name that resolve gave.
    Slot slot_of_known(const std::string& name) const;
    /// For a new sprite: one that begins and ends as it does, such as another enemy's walk. It may be null.
    const SpriteFrame* kin_of(std::string_view name) const;
    /// The cause for a message about a name that replaces nothing, with the nearest real ones.
    std::string complaint(const std::string& name) const;
    /// Whether any real name has this between its slashes.
    bool has_part(std::string_view part) const;

private:
    bool has(std::string_view name) const;
    bool is_ambiguous(std::string_view name) const;

    const SpriteTable& known_;
    std::unordered_set<std::string_view> whole_;
    /// Each name, by itself and by all that follows each of its slashes.
    std::unordered_map<std::string_view, std::vector<std::string_view>> by_ending_;
    std::unordered_set<std::string_view> parts_;
};

} // namespace fourcade
