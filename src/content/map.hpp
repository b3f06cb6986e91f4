// A Tiled map, whatever file format it came from. Groups are flattened into their layers, and every
// position is in whole map pixels with the layers' offsets and the object's rotation already applied.
#pragma once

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

/// A part of an image, and where it lies on the map.
struct Patch {
    Rect source;
    /// Its top left corner before it is turned.
    Point at;
    /// It is mirrored from left to right, and then turned clockwise about its centre.
    bool flipped = false;
    int quarter_turns = 0;
};

struct MapTile {
    /// On disk.
    std::string image;
    Size image_size;
    Patch patch;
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
    bool visible = true;
};

struct MapLayer : MapPart {
    enum class Kind { objects, image, tiles };

    Kind kind = Kind::objects;
    std::string name;
    Point offset;
    bool visible = true;
    /// As written, so relative to the map's folder. Empty when the layer has no picture.
    std::string image;
    /// Zero when the map does not say.
    Size image_size;
    std::vector<MapObject> objects;
    /// Row by row. A hidden layer has none.
    std::vector<MapTile> tiles;
};

struct Map : MapPart {
    Size size;
    /// From the bottom up.
    std::vector<MapLayer> layers;
};

} // namespace fourcade
