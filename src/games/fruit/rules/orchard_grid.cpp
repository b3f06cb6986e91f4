#include "games/fruit/rules/orchard_grid.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {
namespace {

/// For a loose piece: whether the other belongs to its group.
bool joins(Piece piece, Piece other) {
    return piece.is_special() ? other.is_special() : piece == other;
}

Group flood(const Grid& grid, Point start, CellSet& seen) {
    const Piece piece = grid.at(start);
    if (!piece.is_loose() || !seen.add(start)) {
        return {};
    }
    Group group{start};
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Point side : sides) {
            const Point cell = group[next] + side;
            if (joins(piece, grid.at(cell)) && seen.add(cell)) {
                group.push_back(cell);
            }
        }
    }
    return group;
}

bool is_tall(const Group& group) {
    const auto span = [&](int Point::*axis) {
        const auto [low, high] = std::minmax_element(group.begin(), group.end(),
                                                     [&](Point a, Point b) { return a.*axis < b.*axis; });
        return (*high).*axis - (*low).*axis;
    };
    return span(&Point::y) > span(&Point::x);
}

} // namespace

std::vector<Point> Grid::cells() const {
    std::vector<Point> cells;
    cells.reserve(most_cells);
    for (int index = 0; index < most_cells; ++index) {
        if (pieces_[index].thing != Thing::hole) {
            cells.push_back({index % longest_side, index / longest_side});
        }
    }
    return cells;
}

int Grid::count(Thing thing) const {
    return static_cast<int>(
        std::count_if(pieces_.begin(), pieces_.end(), [=](Piece piece) { return piece.thing == thing; }));
}

int Grid::count_loose() const {
    return static_cast<int>(
        std::count_if(pieces_.begin(), pieces_.end(), [](Piece piece) { return piece.is_loose(); }));
}

bool Grid::is_exit(Point cell) const {
    for (int y = size_.h - 1; y >= 0; --y) {
        if (at({cell.x, y}).thing != Thing::hole) {
            return y == cell.y;
        }
    }
    return false;
}

bool Grid::is_under_basket(Point cell) const {
    for (int y = 0; y < cell.y; ++y) {
        if (at({cell.x, y}).thing == Thing::basket) {
            return true;
        }
    }
    return false;
}

Group group_at(const Grid& grid, Point cell) {
    CellSet seen;
    return flood(grid, cell, seen);
}

bool is_move(const Grid& grid, Point cell) {
    const Piece piece = grid.at(cell);
    if (!piece.is_fruit()) {
        return piece.is_special();
    }
    return std::any_of(sides.begin(), sides.end(),
                       [&](Point side) { return grid.at(cell + side) == piece; }) ||
           grid.is_under_basket(cell);
}

bool has_move(const Grid& grid) {
    const std::vector<Point> cells = grid.cells();
    return std::any_of(cells.begin(), cells.end(), [&](Point cell) { return is_move(grid, cell); });
}

std::vector<Group> playable_groups(const Grid& grid) {
    CellSet seen;
    std::vector<Group> groups;
    for (const Point cell : grid.cells()) {
        if (!seen.has(cell) && is_move(grid, cell)) {
            groups.push_back(flood(grid, cell, seen));
        }
    }
    return groups;
}

std::optional<Piece> reward_for(const Grid& grid, const Group& group) {
    if (group.size() < rocket_group || !grid.at(group.front()).is_fruit()) {
        return std::nullopt;
    }
    if (group.size() >= rainbow_group) {
        return Piece::of(Thing::rainbow, grid.at(group.front()).kind);
    }
    if (group.size() >= bomb_group) {
        return Piece::of(Thing::bomb);
    }
    return Piece::of(is_tall(group) ? Thing::rocket_column : Thing::rocket_row);
}

} // namespace fourcade::fruit::orchard
