// Tiled's JSON syntax, old and new, put as the XML that Tiled would have saved. Nothing here knows what the
// values mean, so that one reader serves both.
#pragma once

#include "core/json.hpp"

#include <pugixml.hpp>

namespace fourcade {

/// `kind` is what the file should be, and names the root element.
void write_as_xml(const Field& root, std::string_view kind, pugi::xml_document& document);
/// Where an element of such a document came from: `layers[2].objects[0]`.
std::string json_path_of(pugi::xml_node node);

} // namespace fourcade
