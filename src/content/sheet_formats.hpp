// The reader of each family of sheet formats. read_sheet chooses among them.
#pragma once

#include "content/sheet.hpp"

namespace fourcade {

class SheetXml;

/// TexturePacker's, free-tex-packer's and Aseprite's.
Sheet read_json_atlas(const AssetFile& file, std::string_view bytes);
/// cocos2d's formats 0 to 3.
Sheet read_plist_atlas(const AssetFile& file, const SheetXml& xml);
/// Starling's, and TexturePacker's generic XML.
Sheet read_xml_atlas(const AssetFile& file, const SheetXml& xml);

/// Throws an Error past max_sheet_bytes, which a multipack's files share.
void check_sheet_size(const AssetFile& file, std::size_t bytes);

} // namespace fourcade
