// The battlefield's measures. Rules count time in ticks, and length in fine units, 256 to a pixel.
// The ground is seen at a slant, so every range and area is an ellipse, given by half its width.
#pragma once

#include "core/geometry.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace fourcade::defense {

inline constexpr int ticks_per_second = 60;
inline constexpr int fine = 256;
inline constexpr Size field_size{640, 360};
inline constexpr Rect whole_field{0, 0, field_size.w* fine, field_size.h* fine};
/// An ellipse's height, as a percentage of its width.
inline constexpr int slant_percent = 70;

/// Rounded up, so that a time in ticks comes back from milliseconds unchanged.
constexpr int to_ticks(int milliseconds) {
    return (milliseconds * ticks_per_second + 999) / 1000;
}

/// Grows with the square of the distance on the ground. Only for comparing.
constexpr std::int64_t separation(Point a, Point b) {
    const std::int64_t across = std::int64_t{a.x - b.x} * slant_percent;
    const std::int64_t down = std::int64_t{a.y - b.y} * 100;
    return across * across + down * down;
}

/// The points are in fine units and the radius in pixels.
constexpr bool within(Point centre, int radius, Point point) {
    return separation(centre, point) <= separation({}, {radius * fine, 0});
}

/// From `from`, `step` nearer to `to`, or there.
Point toward(Point from, Point to, int step);

/// A road from an entrance to the gate.
class Route {
public:
    /// `corners` are in pixels; at least two must differ.
    Route(std::string name, std::vector<Point> corners, bool air = false);

    const std::string& name() const { return name_; }
    const std::vector<Point>& corners() const { return corners_; }
    /// It has no road, so nobody can stand on it.
    bool air() const { return air_; }
    int length() const { return distances_.back(); }
    /// In fine units. A distance beyond either end gives that end.
    Point at(int distance) const;
    /// The same, but quicker for a walker, who keeps `leg` from step to step, starting from zero.
    Point at(int distance, int& leg) const;

private:
    std::string name_;
    std::vector<Point> corners_;
    /// From the entrance to each corner.
    std::vector<int> distances_;
    /// Along each leg, in 65,536ths.
    std::vector<Point> headings_;
    bool air_;
};

} // namespace fourcade::defense
