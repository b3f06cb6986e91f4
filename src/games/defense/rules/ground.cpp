#include "games/defense/rules/ground.hpp"

#include <algorithm>
#include <bit>

namespace fourcade::defense {
namespace {

constexpr std::int64_t unit_heading = 65'536;

/// Rounded down, by Newton's method.
int length_of(Point way) {
    const auto square = static_cast<std::uint64_t>(std::int64_t{way.x} * way.x + std::int64_t{way.y} * way.y);
    if (square == 0) {
        return 0;
    }
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
    for (std::uint64_t next = (root + square / root) / 2; next < root; next = (root + square / root) / 2) {
        root = next;
    }
    return static_cast<int>(root);
}

Point scaled(Point way, std::int64_t times, std::int64_t over) {
    return {static_cast<int>(way.x * times / over), static_cast<int>(way.y * times / over)};
}

} // namespace

Point toward(Point from, Point to, int step) {
    const int length = length_of(to - from);
    return length <= step ? to : from + scaled(to - from, step, length);
}

Route::Route(std::string name, std::vector<Point> corners, bool air)
    : name_(std::move(name)), corners_(std::move(corners)), distances_{0}, air_(air) {
    for (std::size_t corner = 1; corner < corners_.size(); ++corner) {
        const Point leg = (corners_[corner] - corners_[corner - 1]) * fine;
        const int length = length_of(leg);
        distances_.push_back(distances_.back() + length);
        headings_.push_back(scaled(leg, unit_heading, std::max(length, 1)));
    }
}

Point Route::at(int distance) const {
    distance = std::max(distance, 0);
    const auto next = std::upper_bound(distances_.begin(), distances_.end(), distance);
    int leg = static_cast<int>(next - distances_.begin()) - 1;
    return at(distance, leg);
}

Point Route::at(int distance, int& leg) const {
    if (distance >= length()) {
        return corners_.back() * fine;
    }
    while (distances_[leg + 1] <= distance) {
        ++leg;
    }
    return corners_[leg] * fine + scaled(headings_[leg], distance - distances_[leg], unit_heading);
}

} // namespace fourcade::defense
