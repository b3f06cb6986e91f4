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

/// What there is to parse in a sheet's files together.
class SheetBulk {
public:
    /// Throws an Error if that would now take too much memory. Each `mark` stands for about one value.
    void add(const AssetFile& file, std::string_view bytes, char mark);

private:
    std::size_t bytes_ = 0;
    std::size_t values_ = 0;
};

} // namespace fourcade
