// The sheets that the art pipeline built. They say what sprites there are, and give each its logical box,
// pivot, nine-slice and timing; all other art is fitted to them.
#pragma once

#include "content/art/art_cache.hpp"
#include "content/art/sprite_table.hpp"

#include <optional>

namespace fourcade {

/// One that has been found, and not yet parsed. Its text is not kept: together they run to megabytes.
struct BuiltInSheet {
    /// Only the first call reads the file. False too if it cannot be read.
    bool mentions(std::string_view sprite);

    AssetFile file;
    /// As it was when it was found.
    std::uint64_t stamp = 0;
    /// Of its sprites' names, sorted.
    std::optional<std::vector<std::size_t>> hashes;
};

/// `bottom` is the stack's bottom layer. With no codec in the cache, every JSON sheet there counts.
std::vector<BuiltInSheet> built_in_sheets(const AssetStack& bottom, const ArtCache& cache,
                                          Problems& problems);
/// Null if it is broken, which is reported. Its image is decoded only in a reload.
std::shared_ptr<const SpriteTable> parse_built_in(const BuiltInSheet& sheet, const AssetStack& bottom,
                                                  ArtCache& cache, Problems& problems);
/// The same facts without pictures, from sprites/boxes.txt, for when a built-in sheet has been overwritten.
SpriteTable read_boxes(const AssetStack& bottom, Problems& problems);

/// "sprites/a.png" for "sprites/a.json".
std::string namesake_png(std::string_view sheet);

/// `percent` is how far the walk has come.
using FrameVisit = std::function<void(const std::string& name, const Image&, int percent)>;
/// Visits every built-in frame, untrimmed. Saved as sprites/NAME.png in a mod, it replaces itself. Throws
/// Error.
void for_each_built_in_frame(const AssetStack& assets, const ImageCodec& codec, const FrameVisit& visit);

} // namespace fourcade
