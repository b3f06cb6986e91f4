// Makes a sheet from loose PNGs: TexturePacker's JSON (hash), or Phaser's layout if it needs several pages.
// Unpacking it gives the same pixels under the same names.
#pragma once

#include "content/sheet_unpack.hpp"

namespace fourcade {

/// A page is larger only if one picture is.
inline constexpr int packed_page_side = 4096;

/// Takes every PNG under `folder`, each named by its path there. The image goes beside `sheet_path`.
SheetWork pack_sheet(const std::string& folder, const std::string& sheet_path, const ImageCodec& codec);

} // namespace fourcade
