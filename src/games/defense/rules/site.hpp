// The lie of the land: a map's routes, plots and scenery. docs/defense-levels.md says how a map marks them.
#pragma once

#include "content/map.hpp"
#include "core/json.hpp"
#include "games/defense/rules/ground.hpp"
#include "games/defense/rules/scenery.hpp"

namespace fourcade::defense {

/// What a level takes from its map, in pixels.
struct Site {
    std::vector<Route> routes;
    std::vector<Point> plots;
    Scenery scenery;
    /// The map's `region` property, or "meadow".
    std::string region;
    /// Where the hero starts. Without such a point in the map, near the end of the first road.
    Point hero;

    std::vector<std::string> route_names() const;
    /// The point itself if it is on a road, else the nearest that is. With a `range`, only the road within it
    /// of `centre` counts, and `centre` is the answer if there is none.
    Point onto_road(Point wanted, Point centre = {}, int range = 0) const;
};

Site read_site(const Map& map);
Site load_site(const Field& saved);
Json save_site(const Site& site);

/// As `[x, y]`. Neither may be further from zero than `limit`.
Point load_point(const Field& saved, int limit);
Json save_point(Point point);

} // namespace fourcade::defense
