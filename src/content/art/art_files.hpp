// Reads one loose picture or one sheet of a mod, and fits its frames to the sprites that they replace.
#pragma once

#include "content/art/art_cache.hpp"
#include "content/art/sprite_names.hpp"

#include <set>

namespace fourcade {

/// The most that a sheet's frames may cover together, and that a mod's fitted frames may hold.
inline constexpr std::int64_t max_art_pixels = std::int64_t{1} << 28U;

struct ArtSupply {
    std::vector<Replacement> replacements;
    /// The tidy names that replace nothing: new sprites, or mistakes.
    std::set<std::string> strangers;
    /// The paths of the descriptions and images that a sheet is made of.
    std::set<std::string> paths;
    int density = 1;
    /// Of the frames that had to be reshaped.
    std::int64_t pixels = 0;
    /// Of the pages that are held decoded.
    std::int64_t page_pixels = 0;
};

/// Each of these throws an Error that names the file and the cause.
struct ArtReader {
    /// The mod and all beneath it, where a sheet's image may also be.
    const AssetStack& assets;
    const SpriteNames& names;
    const ImageCodec& codec;
    ArtCache::Notes& notes;
    /// How many pixels of pages may be held decoded; the rest are decoded again when they are first drawn.
    std::int64_t room = 0;

    ArtSupply loose(const AssetFile& picture) const;
    ArtSupply sheet(const AssetFile& file) const;
    /// The frames that a sheet further down takes from an image of that path.
    ArtSupply repainted(const AssetFile& file, const AssetFile& image) const;
};

} // namespace fourcade
