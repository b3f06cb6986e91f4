#include "games/defense/view/panels/room.hpp"

#include "games/defense/view/field/shots.hpp"

#include <algorithm>
#include <limits>

namespace fourcade::defense {
namespace {

constexpr int cell = 4;
constexpr int columns = field_size.w / cell;
constexpr int rows = field_size.h / cell;

/// What hiding one cell costs, in pixels of distance from where a panel is wished.
constexpr int worth_of_air = 2;
constexpr int worth_of_ground = 200;
constexpr int worth_of_panel = 4000;

/// From a point of a route, or a plot's foot: what is on the ground, and what may rise above it.
constexpr Rect road{-16, -16, 32, 28};
constexpr Rect travellers{-12, -32, 24, 32};
constexpr Rect gate{-28, -48, 56, 48};
constexpr Rect plot_ground{-20, -14, 40, 26};
constexpr Rect tower{-18, -52, 36, 52};

/// The cells that an area touches.
Rect cells_of(Rect area) {
    const Point first{floor_div(area.x, cell), floor_div(area.y, cell)};
    const Point last{floor_div(area.right() - 1, cell), floor_div(area.bottom() - 1, cell)};
    return Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}.intersection(
        {0, 0, columns, rows});
}

int straying(Rect rect, Point wish, Room::Habit habit) {
    constexpr int pull_of_wish = 260;
    constexpr int pull_of_edge = 3;
    const int distance = nearest(length_of(rect.centre() - wish));
    const int inset = std::min({rect.x, rect.y, field_size.w - rect.right(), field_size.h - rect.bottom()});
    return habit == Room::Habit::edge ? distance + inset * pull_of_edge : distance * pull_of_wish;
}

} // namespace

Room::Room(const Site& site, std::initializer_list<Rect> fixed)
    : worths_(std::size_t{columns} * rows), sums_(std::size_t{columns + 1} * (rows + 1)) {
    for (const Route& route : site.routes) {
        mark(gate.moved(route.corners().back()), 4 * worth_of_air);
        int leg = 0;
        for (int distance = 0; distance < route.length() + cell * fine; distance += cell * fine) {
            const Point at = in_pixels(route.at(distance, leg)).rounded();
            mark(travellers.moved(at), worth_of_air);
            mark(road.moved(at), route.air() ? worth_of_air : worth_of_ground);
        }
    }
    for (const Point plot : site.plots) {
        mark(tower.moved(plot), 10 * worth_of_air);
        mark(plot_ground.moved(plot), worth_of_ground);
    }
    for (const Rect panel : fixed) {
        mark(panel, worth_of_panel);
    }
    add_up();
}

Room::Spot Room::find(const std::vector<Shape>& shapes, Habit habit, const std::vector<Rect>& avoided) const {
    Spot best;
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const auto [size, wish] = shapes[index];
        for (Rect rect{cell, cell, size.w, size.h}; rect.bottom() <= field_size.h - cell; rect.y += cell) {
            for (rect.x = cell; rect.right() <= field_size.w - cell; rect.x += cell) {
                int cost = hidden_by(rect);
                cost += cost < least ? straying(rect, wish, habit) : 0;
                for (auto other = avoided.begin(); other != avoided.end() && cost < least; ++other) {
                    const Rect shared = rect.intersection(*other);
                    cost += shared.w * shared.h * worth_of_panel / (cell * cell);
                }
                if (cost < least) {
                    least = cost;
                    best = {rect, index};
                }
            }
        }
    }
    return best;
}

Room::Spot Room::claim(const std::vector<Shape>& shapes) {
    const Spot spot = find(shapes, Habit::edge, claimed_);
    claimed_.push_back(spot.rect);
    return spot;
}

void Room::mark(Rect area, int worth) {
    const Rect cells = cells_of(area);
    for (int row = cells.y; row < cells.bottom(); ++row) {
        for (int column = cells.x; column < cells.right(); ++column) {
            int& marked = worths_[row * columns + column];
            marked = std::max(marked, worth);
        }
    }
}

void Room::add_up() {
    for (int row = 0; row < rows; ++row) {
        int in_row = 0;
        for (int column = 0; column < columns; ++column) {
            in_row += worths_[row * columns + column];
            sums_[(row + 1) * (columns + 1) + column + 1] = sums_[row * (columns + 1) + column + 1] + in_row;
        }
    }
}

int Room::hidden_by(Rect area) const {
    const int left = area.x / cell;
    const int right = (area.right() + cell - 1) / cell;
    const int top = area.y / cell * (columns + 1);
    const int bottom = (area.bottom() + cell - 1) / cell * (columns + 1);
    return sums_[bottom + right] - sums_[bottom + left] - sums_[top + right] + sums_[top + left];
}

} // namespace fourcade::defense
