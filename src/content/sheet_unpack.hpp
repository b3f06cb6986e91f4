// Writes a sheet's frames as loose PNGs.
#pragma once

#include "content/sheet.hpp"
#include "core/image.hpp"

#include <cstdint>

namespace fourcade {

/// Frames may share their pixels, so a small sheet could otherwise fill a disk.
inline constexpr std::int64_t max_unpacked_pixels = std::int64_t{1} << 30U;

/// What packing or unpacking did.
struct SheetWork {
    std::size_t frames = 0;
    /// Whatever the user might not expect, such as a frame that had to be renamed.
    std::vector<std::string> notes;
};

/// For each name, a relative path ending in `.png` that stays inside its folder, is legal on Windows too, and
/// differs from the others by more than letter case.
std::vector<std::string> frame_file_names(const std::vector<std::string>& names);

/// The frames of this file only, not those of a multipack's siblings. All is checked before any is written.
SheetWork unpack_sheet(const AssetFile& file, const std::string& folder, const ImageCodec& codec);

} // namespace fourcade
