#include "content/tiled/objects.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fourcade {
namespace {

using Shape = MapObject::Shape;

/// The first in a chain that has an attribute, or else the object itself.
const TiledNode& holder(const std::vector<TiledNode>& chain, const char* attribute) {
    const auto found =
        std::find_if(chain.begin(), chain.end(), [&](const TiledNode& node) { return node.has(attribute); });
    return found == chain.end() ? chain.front() : *found;
}

/// With the element that gives it.
std::pair<Shape, TiledNode> shape_of(const std::vector<TiledNode>& chain) {
    constexpr std::array<std::pair<const char*, Shape>, 5> shapes{{{"ellipse", Shape::ellipse},
                                                                   {"point", Shape::point},
                                                                   {"polyline", Shape::polyline},
                                                                   {"polygon", Shape::polygon},
                                                                   {"text", Shape::text}}};
    for (const TiledNode& node : chain) {
        for (const auto& [element, shape] : shapes) {
            if (const TiledNode found = node.child(element)) {
                return {shape, found};
            }
        }
        if (tile_number(node.gid_in(node.text("gid", "0"))) != 0) {
            return {Shape::tile, node};
        }
    }
    return {Shape::rectangle, chain.front()};
}

std::vector<Point> read_points(const TiledNode& outline, Exact origin, double degrees) {
    std::vector<Point> points;
    std::string_view rest = trimmed(outline.text("points"));
    while (!rest.empty()) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \t\n"));
        rest = trimmed(rest.substr(pair.size()));
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos) {
            outline.fail(fmt::format(R"(a point is written x,y, not "{}")", shortened(pair, 40)));
        }
        const Exact point{outline.number_in("a point's x", pair.substr(0, comma)),
                          outline.number_in("a point's y", pair.substr(comma + 1))};
        points.push_back((origin + point.turned(degrees)).rounded());
    }
    return points;
}

/// About what an object reads and keeps of an element, counting a property's bookkeeping too.
std::int64_t bytes_in(const TiledNode& node) {
    constexpr std::int64_t overhead = 96;
    std::int64_t bytes = node.bulk();
    for (const char* const element : {"polyline", "polygon", "properties"}) {
        bytes += node.child(element).bulk();
    }
    for (TiledNode each = node.child("properties").child("property"); each; each = each.next_alike()) {
        bytes += overhead + each.bulk();
    }
    return bytes;
}

} // namespace

ObjectReader::Chain ObjectReader::chain_of(const TiledNode& node) {
    Chain chain{node};
    while (chain.back().has("template")) {
        if (chain.size() > tiled_limits::template_chain) {
            node.fail(
                fmt::format("templates name one another more than {} deep", tiled_limits::template_chain));
        }
        const TiledNode root = links_.open(chain.back(), "template", "template");
        if (!root.child("object")) {
            root.fail("the template has no object");
        }
        allowances_.object_bytes.take(root.bulk(), node);
        tilesets_.add(root);
        chain.push_back(root.child("object"));
    }
    return chain;
}

MapObject ObjectReader::read_object(const Chain& chain, const Inherited& layer) {
    const TiledNode& node = chain.front();
    const auto number = [&](const char* attribute, double fallback = 0) {
        return holder(chain, attribute).number(attribute, fallback);
    };
    MapObject object;
    object.place = node.place();
    object.name = holder(chain, "name").text("name");
    object.visible = layer.visible && holder(chain, "visible").flag("visible", true);
    const Exact origin = layer.offset + Exact{node.number("x"), node.number("y")};
    const Exact size{number("width"), number("height")};
    object.position = object.foot = origin.rounded();
    object.size = {size.rounded().x, size.rounded().y};

    const auto [shape, element] = shape_of(chain);
    object.shape = shape;
    Chain sources = chain;
    if (shape == Shape::tile) {
        const std::uint32_t gid = element.gid_in(element.text("gid"));
        const Tilesets::Tile& tile = tilesets_.find(element, gid);
        const Exact natural = exact(tile.picture.patch.source.size());
        MapTile picture = tile.picture;
        picture.patch.tint = layer.shade().faded(static_cast<float>(number("opacity", 1)));
        object.foot = place(picture, gid, tile.manner,
                            {origin,
                             {size.x > 0 ? size.x : natural.x, size.y > 0 ? size.y : natural.y},
                             tile.manner.alignment,
                             number("rotation")});
        object.tile = picture;
        sources.insert(sources.end(), tile.entries.begin(), tile.entries.end());
    }

    // Each source then overrides those before it.
    std::reverse(sources.begin(), sources.end());
    for (const TiledNode& source : sources) {
        allowances_.object_bytes.take(bytes_in(source), node);
        source.add_properties(object);
        if (std::string kind = source.kind(); !kind.empty()) {
            object.kind = std::move(kind);
        }
    }
    if (shape == Shape::polyline || shape == Shape::polygon) {
        object.points = read_points(element, origin, number("rotation"));
    }
    return object;
}

void ObjectReader::read(const TiledNode& group, const Inherited& inherited, MapLayer& layer) {
    std::vector<double> heights;
    for (TiledNode node = group.child("object"); node; node = node.next_alike()) {
        allowances_.objects.take(1, node);
        layer.objects.push_back(read_object(chain_of(node), inherited));
        if (layer.objects.back().visible) {
            layer.drawing_order.push_back(heights.size());
        }
        heights.push_back(node.number("y"));
    }
    if (group.text("draworder") != "index") {
        std::stable_sort(layer.drawing_order.begin(), layer.drawing_order.end(),
                         [&](std::size_t a, std::size_t b) { return heights[a] < heights[b]; });
    }
}

} // namespace fourcade
