// One of Tiled's files, a map, a tileset or a template, for the readers in this folder. They see only the
// elements of the XML syntax, whichever the file is in. Every fault is an Error that names the file, the
// place and the cause.
#pragma once

#include "content/map.hpp"

#include <pugixml.hpp>

#include <cstdint>

namespace fourcade {

class TiledFile;

/// An element, or the lack of one, which has no attributes or children. Its file must outlive it.
class TiledNode {
public:
    TiledNode(const TiledFile& file, pugi::xml_node node) : file_(&file), node_(node) {}

    explicit operator bool() const { return !node_.empty(); }
    std::string_view name() const { return node_.name(); }
    std::string_view content() const { return node_.child_value(); }
    TiledNode child(const char* element) const { return {*file_, node_.child(element)}; }
    TiledNode first_child() const { return {*file_, node_.first_child()}; }
    TiledNode next() const { return {*file_, node_.next_sibling()}; }
    TiledNode next_alike() const { return {*file_, node_.next_sibling(node_.name())}; }

    bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }
    std::string_view text(const char* attribute, std::string_view fallback = {}) const {
        return has(attribute) ? node_.attribute(attribute).value() : fallback;
    }
    bool flag(const char* attribute, bool fallback = false) const {
        return node_.attribute(attribute).as_bool(fallback);
    }
    double number(const char* attribute, double fallback = 0) const;
    int whole(const char* attribute, int fallback = 0) const;
    Size size() const { return {whole("width"), whole("height")}; }
    std::optional<Color> color(const char* attribute) const;
    /// Its `type`, which Tiled 1.9 calls `class`.
    std::string kind() const;
    /// Roughly the bytes that reading it goes through, without what is inside its children.
    std::int64_t bulk() const;

    double number_in(std::string_view what, std::string_view written) const;
    /// A tile's number with its flip bits. Zero is no tile.
    std::uint32_t gid_in(std::string_view written) const;

    /// They replace those of the same names.
    void add_properties(MapPart& part) const;
    /// Its place and its properties.
    void read_part(MapPart& part) const;

    const AssetFile& file() const;
    std::string place() const;
    [[noreturn]] void fail(std::string_view cause) const;

private:
    const TiledFile* file_;
    pugi::xml_node node_;
};

class TiledFile {
public:
    /// `kind` is "map", "tileset" or "template". The syntax is told by the content.
    TiledFile(AssetFile file, std::string_view bytes, std::string_view kind);
    TiledFile(const TiledFile&) = delete;
    TiledFile& operator=(const TiledFile&) = delete;

    const AssetFile& file() const { return file_; }
    TiledNode root() const { return {*this, document_.document_element()}; }
    /// A line of XML, or a path in JSON.
    std::string place_of(pugi::xml_node node) const;

private:
    std::string line_at(std::ptrdiff_t offset) const;

    AssetFile file_;
    std::string name_;
    bool json_ = false;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
};

} // namespace fourcade
