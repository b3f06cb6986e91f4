// A Tiled map, whatever file format it came from. Groups are flattened into their layers, and every
// position is in whole map pixels with the layers' offsets and the object's rotation already applied.
#pragma once

#include "content/asset_file.hpp"
#include "core/geometry.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

/// What maps, layers and objects share: custom properties, and a place to name in messages.
struct MapPart {
    /// Such as `greenford.tmx: line 12`.
    std::string place;
    std::map<std::string, std::string, std::less<>> properties;

    std::string text(std::string_view property, std::string_view fallback = {}) const;
    /// False when absent.
    bool flag(std::string_view property) const;
    [[noreturn]] void fail(std::string_view cause) const;
};

/// A part of an image, and where and how it lies on the map.
struct Patch {
    Rect source;
    /// What it fills before it is turned.
    Rect target;
    /// It is mirrored from left to right, and then turned clockwise about its pivot.
    bool flipped = false;
    float degrees = 0;
    /// Multiplies every channel, so its alpha is the opacity.
    Color tint;

    /// Relative to the target.
    Point pivot() const { return {target.w / 2, target.h / 2}; }
};

struct MapImage {
    /// It may be missing, which is for whoever draws it to report.
    AssetFile file;
    /// Where it is named.
    std::string place;
    /// As the map knows it. The file may be a whole multiple of that.
    Size size;
    /// The colour that stands for no colour.
    std::optional<Color> transparent;
};

struct MapTile {
    /// Among the map's images.
    std::size_t image = 0;
    Patch patch;
    /// What rounding took from the position of a patch that is turned askew.
    Vec fraction;
};

struct MapObject : MapPart {
    enum class Shape { rectangle, ellipse, point, polyline, polygon, tile, text };

    std::string name;
    /// What Tiled calls its class, or its type.
    std::string kind;
    Shape shape = Shape::rectangle;
    Point position;
    Size size;
    /// The corners of a polyline or a polygon.
    std::vector<Point> points;
    /// An object that shows a tile also takes the kind and the properties that it lacks from it.
    std::optional<MapTile> tile;
    /// Where the tile's flips have taken the spot of it that would lie at `position`.
    Point foot;
    bool visible = true;
};

struct MapLayer : MapPart {
    enum class Kind { objects, image, tiles };

    Kind kind = Kind::objects;
    std::string name;
    /// With its opacity as the alpha. Its tiles have it already.
    Color tint;
    /// In file order.
    std::vector<MapObject> objects;
    /// The indices of the visible objects, from the bottom up.
    std::vector<std::size_t> drawing_order;
    /// Its cells, or its picture and any repeats, from the bottom up. A hidden layer has none.
    std::vector<MapTile> tiles;
};

struct Map : MapPart {
    bool infinite = false;
    /// Its grid of cells; if it is infinite, the least that holds every tile.
    Rect area;
    /// What Tiled's own pictures of it show.
    Rect canvas;
    /// Those that are used.
    std::vector<MapImage> images;
    /// From the bottom up.
    std::vector<MapLayer> layers;
};

} // namespace fourcade
