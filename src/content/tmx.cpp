#include "content/tmx.hpp"

#include "content/tiled_cells.hpp"
#include "content/tiled_tilesets.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace fourcade {
namespace {

constexpr int max_group_depth = 32;
constexpr std::size_t max_tiles = 100'000;
constexpr std::string_view spaces = " \t\n";

struct Exact {
    double x = 0;
    double y = 0;
};

/// What a group hands down to its layers.
struct Inherited {
    Exact offset;
    bool visible = true;
    int depth = 0;
};

Point rounded(Exact point) {
    return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}

MapObject::Shape shape_of(pugi::xml_node object) {
    using Shape = MapObject::Shape;
    constexpr std::pair<const char*, Shape> shapes[] = {{"ellipse", Shape::ellipse},
                                                        {"point", Shape::point},
                                                        {"polyline", Shape::polyline},
                                                        {"polygon", Shape::polygon},
                                                        {"text", Shape::text}};
    for (const auto& [element, shape] : shapes) {
        if (object.child(element)) {
            return shape;
        }
    }
    return object.attribute("gid") ? Shape::tile : Shape::rectangle;
}

class Reader {
public:
    Reader(std::string_view bytes, std::string_view source, std::string_view spare_tilesets)
        : file_(bytes, source, "map"), tilesets_(file_, spare_tilesets) {}

    Map read() {
        read_header(file_.root());
        read_layers(file_.root(), {});
        return std::move(map_);
    }

private:
    void read_header(pugi::xml_node root) {
        if (const std::string_view view = root.attribute("orientation").as_string("orthogonal");
            view != "orthogonal") {
            file_.fail(root,
                       fmt::format("the map is {}; only orthogonal maps are supported", shortened(view, 40)));
        }
        const auto side = [&](const char* tiles, const char* tile_size) {
            const double count = file_.number(root, tiles);
            const double pixels = count * file_.number(root, tile_size);
            if (count < 1 || pixels < 1 || pixels > TiledFile::max_number) {
                file_.fail(root, fmt::format("{} times {} must be from 1 to {} pixels", tiles, tile_size,
                                             TiledFile::max_number));
            }
            return static_cast<int>(pixels);
        };
        map_.size = {side("width", "tilewidth"), side("height", "tileheight")};
        file_.read_part(root, map_);
    }

    Inherited within(pugi::xml_node layer, const Inherited& parent) const {
        return {{parent.offset.x + file_.number(layer, "offsetx"),
                 parent.offset.y + file_.number(layer, "offsety")},
                parent.visible && layer.attribute("visible").as_bool(true),
                parent.depth + 1};
    }

    void read_layers(pugi::xml_node group, const Inherited& inherited) {
        if (inherited.depth > max_group_depth) {
            file_.fail(group, fmt::format("groups are nested more than {} deep", max_group_depth));
        }
        for (const pugi::xml_node node : group.children()) {
            const std::string_view element = node.name();
            if (element == "group") {
                read_layers(node, within(node, inherited));
            } else if (element == "objectgroup") {
                read_layer(node, MapLayer::Kind::objects, within(node, inherited));
            } else if (element == "imagelayer") {
                read_layer(node, MapLayer::Kind::image, within(node, inherited));
            } else if (element == "layer") {
                read_layer(node, MapLayer::Kind::tiles, within(node, inherited));
            }
        }
    }

    void read_layer(pugi::xml_node node, MapLayer::Kind kind, const Inherited& inherited) {
        MapLayer& layer = map_.layers.emplace_back();
        file_.read_part(node, layer);
        layer.kind = kind;
        layer.name = node.attribute("name").value();
        layer.offset = rounded(inherited.offset);
        layer.visible = inherited.visible;
        layer.image = source_of(node.child("image"));
        layer.image_size = file_.size_of(node.child("image"));
        if (kind == MapLayer::Kind::tiles && layer.visible) {
            read_tiles(node, layer);
        }
        for (const pugi::xml_node object : node.children("object")) {
            layer.objects.push_back(read_object(object, inherited));
        }
    }

    void read_tiles(pugi::xml_node node, MapLayer& layer) {
        const pugi::xml_node root = file_.root();
        const Size grid{file_.whole(root, "tilewidth"), file_.whole(root, "tileheight")};
        const Size size = file_.size_of(root);
        const std::vector<std::uint32_t> cells = read_cells(file_, node, size);
        for (int index = 0; index < std::ssize(cells); ++index) {
            if (cells[index] == 0) {
                continue;
            }
            if (++tile_count_ > max_tiles) {
                file_.fail(node, fmt::format("a map may have at most {} tiles", max_tiles));
            }
            const Point bottom_left{index % size.w * grid.w, (index / size.w + 1) * grid.h};
            layer.tiles.push_back(tilesets_.in_cell(node, cells[index], layer.offset + bottom_left));
        }
    }

    MapObject read_object(pugi::xml_node node, const Inherited& layer) const {
        if (node.attribute("template")) {
            file_.fail(node,
                       "object templates are not supported; select the object in Tiled and choose Detach");
        }
        MapObject object;
        file_.read_part(node, object);
        object.name = node.attribute("name").value();
        object.kind = kind_of(node);
        object.shape = shape_of(node);
        object.visible = layer.visible && node.attribute("visible").as_bool(true);
        const Exact origin{layer.offset.x + file_.number(node, "x"),
                           layer.offset.y + file_.number(node, "y")};
        object.position = rounded(origin);
        object.size = file_.size_of(node);
        const pugi::xml_node outline =
            node.child(object.shape == MapObject::Shape::polygon ? "polygon" : "polyline");
        object.points = read_points(outline, origin, file_.number(node, "rotation"));
        if (object.shape == MapObject::Shape::tile) {
            tilesets_.dress(node, object);
        }
        return object;
    }

    std::vector<Point> read_points(pugi::xml_node outline, Exact origin, double degrees) const {
        const double sine = std::sin(degrees * std::numbers::pi / 180);
        const double cosine = std::cos(degrees * std::numbers::pi / 180);
        std::vector<Point> points;
        std::string_view rest = trimmed(outline.attribute("points").value());
        while (!rest.empty()) {
            const std::string_view pair = rest.substr(0, rest.find_first_of(spaces));
            rest = trimmed(rest.substr(pair.size()));
            const std::size_t comma = pair.find(',');
            if (comma == std::string_view::npos) {
                file_.fail(outline, fmt::format(R"(a point is written x,y, not "{}")", shortened(pair, 40)));
            }
            const double x = file_.number_in(outline, "a point's x", pair.substr(0, comma));
            const double y = file_.number_in(outline, "a point's y", pair.substr(comma + 1));
            points.push_back(rounded({origin.x + x * cosine - y * sine, origin.y + x * sine + y * cosine}));
        }
        return points;
    }

    TiledFile file_;
    Tilesets tilesets_;
    Map map_;
    std::size_t tile_count_ = 0;
};

} // namespace

Map parse_tmx(std::string_view bytes, std::string_view source, std::string_view spare_tilesets) {
    return Reader(bytes, source, spare_tilesets).read();
}

} // namespace fourcade
