#include "games/defense/rules/site.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::defense {
namespace {

/// These keep a route's length, in fine units, well inside an int.
constexpr int max_coordinate = 2000;
constexpr std::size_t max_corners = 1000;
constexpr std::size_t max_plots = 1000;
constexpr Rect field{0, 0, field_size.w, field_size.h};

/// Why these corners make no route, or nothing.
std::string route_fault(const std::vector<Point>& corners) {
    if (corners.size() > max_corners) {
        return fmt::format("a route may have at most {} points", max_corners);
    }
    if (std::all_of(corners.begin(), corners.end(),
                    [&](Point corner) { return corner == corners.front(); })) {
        return "a route must be a polyline through at least two different points";
    }
    return {};
}

Point checked(const MapPart& part, Point point) {
    if (std::abs(point.x) > max_coordinate || std::abs(point.y) > max_coordinate) {
        part.fail(fmt::format("the point {},{} is too far outside the map", point.x, point.y));
    }
    return point;
}

void add_route(Site& site, const MapObject& object) {
    if (object.shape != MapObject::Shape::polyline) {
        object.fail("a route must be a polyline");
    }
    if (const std::string fault = route_fault(object.points); !fault.empty()) {
        object.fail(fault);
    }
    for (const Point corner : object.points) {
        checked(object, corner);
    }
    for (const Route& other : site.routes) {
        if (other.name() == object.name) {
            object.fail(fmt::format(R"(another route is also named "{}")", object.name));
        }
    }
    site.routes.emplace_back(object.name, object.points, object.flag("air"));
}

Point point_of(const MapObject& object) {
    // Old versions of Tiled have no points, and write a rectangle without a size.
    const bool dot = object.shape == MapObject::Shape::rectangle && object.size == Size{};
    if (object.shape != MapObject::Shape::point && !dot && !object.tile) {
        object.fail(fmt::format("a {} must be a point or a tile", object.kind));
    }
    return checked(object, object.position);
}

Point point_on_field(const MapObject& object) {
    if (!field.contains(point_of(object))) {
        object.fail(fmt::format("this {} is outside the map", object.kind));
    }
    return object.position;
}

Point near_the_gate(const Site& site) {
    constexpr int before_the_end = 60 * fine;
    const auto road =
        std::find_if(site.routes.begin(), site.routes.end(), [](const Route& route) { return !route.air(); });
    const Route& route = road != site.routes.end() ? *road : site.routes.front();
    const Point point = route.at(route.length() - before_the_end);
    return site.onto_road({point.x / fine, point.y / fine});
}

/// Where the field lies on the map. On an infinite one that is 0,0, or as near to it as the tiles allow.
Point field_origin(const Map& map) {
    const Rect& area = map.area;
    if (!map.infinite && area.size() != field_size) {
        map.fail(
            fmt::format("the map is {}x{} pixels; a level must be {}x{}", area.w, area.h, field.w, field.h));
    }
    const auto along = [](int from, int spare) { return spare < 0 ? 0 : std::clamp(0, from, from + spare); };
    return {along(area.x, area.w - field.w), along(area.y, area.h - field.h)};
}

MapObject seen_from(Point origin, MapObject object) {
    object.position = object.position - origin;
    for (Point& corner : object.points) {
        corner = corner - origin;
    }
    return object;
}

void add_object(Site& site, const MapObject& object) {
    const std::string kind = ascii_lower(trimmed(object.kind));
    if (kind == "route") {
        add_route(site, object);
    } else if (kind == "plot") {
        site.plots.push_back(point_on_field(object));
    } else if (kind == "hero") {
        site.hero = point_on_field(object);
    }
}

} // namespace

std::vector<std::string> Site::route_names() const {
    std::vector<std::string> names;
    names.reserve(routes.size());
    for (const Route& route : routes) {
        names.push_back(route.name());
    }
    return names;
}

Point Site::onto_road(Point wanted, Point centre, int range) const {
    constexpr int stride = 2 * fine;
    constexpr int half_width = 7;
    const auto counts = [&](Point point) {
        return field.contains(point) && (range == 0 || within(centre * fine, range, point * fine));
    };
    std::optional<Point> nearest;
    for (const Route& route : routes) {
        int leg = 0;
        for (int distance = 0; !route.air() && distance < route.length(); distance += stride) {
            const Point exact = route.at(distance, leg);
            const Point point{exact.x / fine, exact.y / fine};
            if ((!nearest || separation(wanted, point) < separation(wanted, *nearest)) && counts(point)) {
                nearest = point;
            }
        }
    }
    if (!nearest) {
        return range > 0 ? centre : wanted;
    }
    return within(*nearest * fine, half_width, wanted * fine) && counts(wanted) ? wanted : *nearest;
}

Site read_site(const Map& map) {
    const Point origin = field_origin(map);
    constexpr Point unmarked{-1, -1};
    Site site{.scenery = read_scenery(map, origin), .region = map.text("region", "meadow"), .hero = unmarked};
    for (const MapLayer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            add_object(site, seen_from(origin, object));
        }
    }
    if (site.routes.empty()) {
        map.fail(R"(the map needs a polyline of the class "route")");
    }
    if (site.plots.empty() || site.plots.size() > max_plots) {
        map.fail(fmt::format(R"(the map needs from 1 to {} points of the class "plot")", max_plots));
    }
    if (site.hero == unmarked) {
        site.hero = near_the_gate(site);
    }
    return site;
}

Site load_site(const Field& saved) {
    Site site{.scenery = load_scenery(saved["scenery"]),
              .region = saved["region"].text(),
              .hero = load_point(saved["hero"], max_coordinate)};
    for (const Field& route : saved["routes"].items(1)) {
        std::vector<Point> corners;
        for (const Field& corner : route["corners"].items()) {
            corners.push_back(load_point(corner, max_coordinate));
        }
        if (const std::string fault = route_fault(corners); !fault.empty()) {
            route.fail(fault);
        }
        site.routes.emplace_back(route["name"].text(), std::move(corners), route["air"].boolean());
    }
    for (const Field& plot : saved["plots"].items(1, max_plots)) {
        site.plots.push_back(load_point(plot, max_coordinate));
    }
    return site;
}

Json save_site(const Site& site) {
    const auto route = [](const Route& item) {
        return Json::object({{"name", item.name()},
                             {"air", item.air()},
                             {"corners", Json::array_of(item.corners(), save_point)}});
    };
    return Json::object({{"region", site.region},
                         {"hero", save_point(site.hero)},
                         {"routes", Json::array_of(site.routes, route)},
                         {"plots", Json::array_of(site.plots, save_point)},
                         {"scenery", save_scenery(site.scenery)}});
}

Point load_point(const Field& saved, int limit) {
    const std::vector<Field> pair = saved.items(2, 2);
    return {pair[0].integer(-limit, limit), pair[1].integer(-limit, limit)};
}

Json save_point(Point point) {
    return Json::array({point.x, point.y});
}

} // namespace fourcade::defense
