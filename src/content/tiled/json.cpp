#include "content/tiled/json.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <array>

namespace fourcade {
namespace {

/// Holds the last step of an element's path. It is prepended, so no member of the same name can hide it.
constexpr const char* step_attribute = "json-step";

constexpr std::array<std::string_view, 4> layer_types{"tilelayer", "objectgroup", "imagelayer", "group"};
constexpr std::array layer_elements{"layer", "objectgroup", "imagelayer", "group"};

/// A member, and what it is in XML.
struct Renaming {
    const char* key;
    const char* name;
};

constexpr std::array lists{Renaming{"tilesets", "tileset"}, Renaming{"objects", "object"},
                           Renaming{"animation", "frame"}};
constexpr std::array image_attributes{Renaming{"image", "source"}, Renaming{"imagewidth", "width"},
                                      Renaming{"imageheight", "height"},
                                      Renaming{"transparentcolor", "trans"}};

bool is_plain(const Field& value) {
    return !value.is_array() && !value.is_object() && !value.is_null();
}

std::string text_of(const Field& value) {
    return value.is_text() ? value.text() : value.copy().dump();
}

void set(pugi::xml_node node, const std::string& name, const std::string& value) {
    node.append_attribute(name.c_str()).set_value(value.c_str());
}

pugi::xml_node add(pugi::xml_node parent, const char* element, const std::string& step = {}) {
    pugi::xml_node node = parent.append_child(element);
    node.prepend_attribute(step_attribute).set_value(step.c_str());
    return node;
}

void fill(pugi::xml_node node, const Field& object);

template <class Name>
void add_list(pugi::xml_node parent, const Field& object, const char* key, Name element_of) {
    if (const std::optional<Field> list = object.find(key)) {
        int index = 0;
        for (const Field& item : list->items()) {
            fill(add(parent, element_of(item), fmt::format("{}[{}]", key, index++)), item);
        }
    }
}

/// Before Tiled 1.2 they are an object, by name.
void add_properties(pugi::xml_node node, const Field& properties) {
    const pugi::xml_node list = add(node, "properties", "properties");
    const auto add_one = [&](const std::string& name, const std::optional<Field>& value) {
        const pugi::xml_node property = add(list, "property");
        set(property, "name", name);
        set(property, "value", value && is_plain(*value) ? text_of(*value) : "");
    };
    if (properties.is_object()) {
        for (const auto& [name, value] : properties.members()) {
            add_one(name, value);
        }
        return;
    }
    for (const Field& property : properties.items()) {
        add_one(property["name"].text(), property.find("value"));
    }
}

/// Before Tiled 1.2 they are two objects, by id.
void add_tiles(pugi::xml_node tileset, const Field& object) {
    const auto add_by_id = [&](const char* key, const Field& tiles, auto fill_tile) {
        for (const auto& [id, value] : tiles.members()) {
            const pugi::xml_node tile = add(tileset, "tile", fmt::format("{}.{}", key, shortened(id, 40)));
            set(tile, "id", id);
            fill_tile(tile, value);
        }
    };
    if (const std::optional<Field> tiles = object.find("tiles"); tiles && tiles->is_object()) {
        add_by_id("tiles", *tiles, fill);
    } else {
        add_list(tileset, object, "tiles", [](const Field&) { return "tile"; });
    }
    if (const std::optional<Field> properties = object.find("tileproperties")) {
        add_by_id("tileproperties", *properties, add_properties);
    }
}

/// A list of numbers is CSV between brackets.
void set_cells(pugi::xml_node node, const Field& cells) {
    const std::string text = cells.is_array() ? cells.copy().dump() : cells.text();
    node.text().set((cells.is_array() ? text.substr(1, text.size() - 2) : text).c_str());
}

void add_data(pugi::xml_node layer, const Field& object) {
    const std::optional<Field> cells = object.find("data");
    if (!cells && !object.find("chunks")) {
        return;
    }
    const pugi::xml_node data = add(layer, "data", cells ? "data" : "");
    set(data, "encoding",
        layer.attribute("encoding").as_string(cells && cells->is_text() ? "base64" : "csv"));
    set(data, "compression", layer.attribute("compression").value());
    if (cells) {
        set_cells(data, *cells);
    }
    add_list(data, object, "chunks", [](const Field&) { return "chunk"; });
}

void add_image(pugi::xml_node node) {
    if (!node.attribute("image").empty()) {
        const pugi::xml_node image = add(node, "image", "image");
        for (const auto& [key, name] : image_attributes) {
            if (const pugi::xml_attribute value = node.attribute(key)) {
                set(image, name, value.value());
            }
        }
    }
}

void add_shape(pugi::xml_node node, const Field& object) {
    for (const char* const shape : {"ellipse", "point"}) {
        if (node.attribute(shape).as_bool()) {
            add(node, shape);
        }
    }
    if (object.find("text")) {
        add(node, "text");
    }
    for (const char* const shape : {"polyline", "polygon"}) {
        if (const std::optional<Field> corners = object.find(shape)) {
            std::string points;
            for (const Field& corner : corners->items()) {
                points += fmt::format("{},{} ", text_of(corner["x"]), text_of(corner["y"]));
            }
            set(add(node, shape, shape), "points", points);
        }
    }
}

void fill(pugi::xml_node node, const Field& object) {
    for (const auto& [key, value] : object.members()) {
        // A list where a number belongs is then refused as one, and not taken for an absent number.
        if (key != "data" && !value.is_null()) {
            set(node, key, is_plain(value) ? text_of(value) : (value.is_array() ? "[...]" : "{...}"));
        }
    }
    if (std::string_view(node.name()) == "chunk") {
        set_cells(node, object["data"]);
        return;
    }
    if (const std::optional<Field> properties = object.find("properties")) {
        add_properties(node, *properties);
    }
    for (const char* const key : {"tileset", "object", "tileoffset"}) {
        if (const std::optional<Field> part = object.find(key)) {
            fill(add(node, key, key), *part);
        }
    }
    for (const Renaming& list : lists) {
        const bool wrapped = std::string_view(list.key) == "animation" && object.find(list.key);
        add_list(wrapped ? add(node, list.key) : node, object, list.key,
                 [&](const Field&) { return list.name; });
    }
    add_list(node, object, "layers",
             [](const Field& layer) { return layer_elements[layer["type"].choice(layer_types)]; });
    add_tiles(node, object);
    add_data(node, object);
    add_image(node);
    add_shape(node, object);
}

} // namespace

void write_as_xml(const Field& root, std::string_view kind, pugi::xml_document& document) {
    // Old files do not say what they are.
    const std::optional<Field> type = root.find("type");
    if (type && type->text() != kind) {
        type->fail(fmt::format(R"(expected a Tiled {}, found "{}")", kind, shortened(type->text(), 40)));
    }
    if (!type && kind == "map" && !root.find("layers")) {
        root.fail(R"(this is not a Tiled map: it has no "layers")");
    }
    fill(add(document, std::string(kind).c_str()), root);
}

std::string json_path_of(pugi::xml_node node) {
    std::string path;
    for (; !node.empty(); node = node.parent()) {
        const std::string step = node.attribute(step_attribute).value();
        path.insert(0, step.empty() || path.empty() ? step : step + ".");
    }
    return path;
}

} // namespace fourcade
