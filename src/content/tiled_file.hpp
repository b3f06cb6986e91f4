// One of Tiled's XML files, a map or a tileset, for the readers in this folder. Every fault is an Error that
// names the file, the line and the cause.
#pragma once

#include "content/map.hpp"

#include <pugixml.hpp>

namespace fourcade {

class TiledFile {
public:
    /// No number in a file, and no side of a map, may be larger.
    static constexpr double max_number = 1'000'000;

    /// `kind` is the name of the root element.
    TiledFile(std::string_view bytes, std::string_view source, std::string_view kind);

    pugi::xml_node root() const { return document_.document_element(); }
    /// Where on disk a path that is written in this file leads.
    std::string beside(std::string_view path) const;

    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;
    double number_in(pugi::xml_node node, std::string_view what, std::string_view text) const;
    /// Zero when absent, as Tiled leaves out what is zero.
    double number(pugi::xml_node node, const char* attribute) const;
    int whole(pugi::xml_node node, const char* attribute) const;
    Size size_of(pugi::xml_node node) const;
    void read_part(pugi::xml_node node, MapPart& part) const;

private:
    std::string place(std::ptrdiff_t offset) const;

    std::string source_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
};

/// Its `type`, which Tiled 1.9 calls `class`.
std::string kind_of(pugi::xml_node node);
/// Its `source`, with forward slashes.
std::string source_of(pugi::xml_node node);

} // namespace fourcade
