// What a map shows, as opposed to how it plays: its ground and its props. Nothing here bears on a battle.
#pragma once

#include "content/map.hpp"
#include "core/json.hpp"

namespace fourcade::defense {

/// An image layer, or a run of tiles that come from one image.
struct Backdrop {
    /// A path in the assets or, if it is absolute, on disk.
    std::string path;
    Size size;
    std::optional<Color> transparent;
    std::vector<Patch> patches;
};

struct Prop {
    std::string sprite;
    Point at;
    /// Under every unit, and not sorted among them by its foot.
    bool ground = false;
    bool flipped = false;
    Vec scale{1, 1};
    /// Clockwise, about its foot.
    float degrees = 0;
    Color tint;
};

struct Scenery {
    /// From the bottom up.
    std::vector<Backdrop> backdrops;
    std::vector<Prop> props;
};

/// `origin` is the point of the map that lies in the field's top left corner.
Scenery read_scenery(const Map& map, Point origin);
Scenery load_scenery(const Field& saved);
Json save_scenery(const Scenery& scenery);

} // namespace fourcade::defense
