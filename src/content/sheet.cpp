#include "content/sheet.hpp"

#include "content/sheets/formats.hpp"
#include "content/sheets/xml.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::string_view advice = "export it as JSON (Hash), a cocos2d plist or Starling XML";

[[noreturn]] void refuse(const AssetFile& file, std::string_view cause) {
    throw Error(fmt::format("{}: {}", file.name(), cause));
}

void refuse_known_binaries(const AssetFile& file, std::string_view bytes) {
    if (bytes.starts_with("bplist")) {
        refuse(file, "a binary plist cannot be read; export it as an XML plist, or convert it with "
                     "\"plutil -convert xml1\"");
    }
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8") || bytes.starts_with("GIF8")) {
        refuse(file,
               "not a sprite sheet but an image; a sheet is the .json, .plist or .xml exported with it");
    }
    if (bytes.starts_with("PVR\x03") || bytes.starts_with("CCZ")) {
        refuse(file, "not a sprite sheet but a PVR texture; export the sheet with PNG as its texture format");
    }
    if (bytes.size() > 6 && bytes.substr(4, 2) == "\xE0\xA5") {
        refuse(file,
               "an Aseprite document cannot be read; use File > Export Sprite Sheet, with JSON Data on");
    }
}

/// In any encoding, without decoding it: zero if there is only white space.
char first_mark(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t at = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return at == std::string_view::npos ? '\0' : bytes[at];
}

Sheet read_xml_sheet(const AssetFile& file, std::string_view bytes) {
    SheetBulk().add(file, bytes, '<');
    const SheetXml xml(bytes, file.name());
    const std::string_view root = xml.root().name();
    if (root == "plist") {
        return read_plist_atlas(file, xml);
    }
    if (root == "TextureAtlas") {
        return read_xml_atlas(file, xml);
    }
    if (root == "map" || root == "tileset") {
        refuse(file, "not a sprite sheet: it is a Tiled map or tileset");
    }
    refuse(file, fmt::format("not a sprite sheet: it starts with <{}>, not <plist> or <TextureAtlas>; {}",
                             shortened(root, 40), advice));
}

} // namespace

void SheetBulk::add(const AssetFile& file, std::string_view bytes, char mark) {
    constexpr std::size_t max_values = 2'000'000;
    bytes_ += bytes.size();
    if (bytes_ > max_sheet_bytes) {
        refuse(file, fmt::format("larger than the limit of {} MB for a sheet", max_sheet_bytes >> 20U));
    }
    values_ += std::count(bytes.begin(), bytes.end(), mark);
    if (values_ > max_values) {
        refuse(file, fmt::format("a sheet may have at most {} values or tags", max_values));
    }
}

Sheet read_sheet(const AssetFile& file) {
    return read_sheet(file, file.read());
}

Sheet read_sheet(const AssetFile& file, std::string_view bytes) {
    refuse_known_binaries(file, bytes);
    switch (first_mark(bytes)) {
    case '{':
    case '[':
    case '/': return read_json_atlas(file, bytes);
    case '<': return read_xml_sheet(file, bytes);
    case '\0': refuse(file, "the file is empty");
    default: refuse(file, fmt::format("not a sprite sheet: it is neither JSON nor XML; {}", advice));
    }
}

bool has_sheet_extension(std::string_view path) {
    const std::string lower = ascii_lower(path);
    return lower.ends_with(".json") || lower.ends_with(".plist") || lower.ends_with(".xml");
}

std::string plain_frame_name(std::string_view name) {
    constexpr std::array<std::string_view, 13> extensions{".png", ".jpg", ".jpeg",    ".gif",  ".bmp",
                                                          ".tga", ".tif", ".tiff",    ".webp", ".psd",
                                                          ".svg", ".ase", ".aseprite"};
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const bool has_extension =
        std::find(extensions.begin(), extensions.end(), ascii_lower(name.substr(dot))) != extensions.end();
    std::string plain(has_extension ? name.substr(0, dot) : name);
    std::replace(plain.begin(), plain.end(), '\\', '/');
    return plain;
}

} // namespace fourcade
