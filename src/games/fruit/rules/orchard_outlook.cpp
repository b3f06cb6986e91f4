#include "games/fruit/rules/orchard_outlook.hpp"

#include <algorithm>

namespace fourcade::fruit::orchard {
namespace {

constexpr int work_per_fruit = 30;
constexpr int work_per_layer = 40;
constexpr int work_per_basket_step = 45;
constexpr int work_per_basket = 60;
/// What no goal asks for is still in the way.
constexpr int work_per_nuisance = 8;

template <class Worth>
int sum_over(const Grid& grid, Worth worth) {
    int sum = 0;
    for (int y = 0; y < grid.size().h; ++y) {
        for (int x = 0; x < grid.size().w; ++x) {
            sum += worth(Point{x, y}, grid.at({x, y}));
        }
    }
    return sum;
}

int layers_of(Piece piece) {
    return std::max<int>(piece.layers, 1);
}

/// The fewer sides it has on the board, the fewer pops can reach it.
int work_to_break(const Grid& grid, Point cell) {
    constexpr std::array<int, 5> percent_by_sides{220, 170, 130, 110, 100};
    const auto open_sides =
        std::ranges::count_if(sides, [&](Point side) { return grid.at(cell + side).thing != Thing::hole; });
    return layers_of(grid.at(cell)) * work_per_layer * percent_by_sides[open_sides] / 100;
}

int work_to_clear(const Grid& grid, Thing thing, int wanted) {
    const int all = sum_over(
        grid, [&](Point cell, Piece piece) { return piece.thing == thing ? work_to_break(grid, cell) : 0; });
    return all * wanted / std::max(grid.count(thing), wanted);
}

/// A basket falls past fixed things, unless one stands in its exit.
int work_to_lower(const Grid& grid, Point basket) {
    int work = work_per_basket;
    for (Point cell{basket.x, basket.y + 1}; grid.contains(cell); ++cell.y) {
        const Piece piece = grid.at(cell);
        if (piece.is_loose()) {
            work += work_per_basket_step;
        } else if (piece.is_fixed() && grid.is_exit(cell)) {
            work += work_per_basket_step + work_to_break(grid, cell);
        }
    }
    return work;
}

int work_to_deliver(const Grid& grid, int wanted) {
    const int on_board = grid.count(Thing::basket);
    const int to_lower = sum_over(grid, [&](Point cell, Piece piece) {
        return piece.thing == Thing::basket ? work_to_lower(grid, cell) : 0;
    });
    const int whole_journey = 2 * work_per_basket + grid.size().h * work_per_basket_step;
    return to_lower + std::max(wanted - on_board, 0) * whole_journey;
}

int work_for(const Grid& grid, Goal goal, int wanted) {
    if (wanted == 0) {
        return 0;
    }
    if (goal.thing == Thing::fruit) {
        return wanted * work_per_fruit;
    }
    return goal.thing == Thing::basket ? work_to_deliver(grid, wanted)
                                       : work_to_clear(grid, goal.thing, wanted);
}

int power_of(Piece piece) {
    if (!piece.is_special()) {
        return 0;
    }
    return piece.thing == Thing::rainbow ? 220 : (piece.thing == Thing::bomb ? 130 : 100);
}

int promise_of_special(const Grid& grid, Point cell) {
    int best = 0;
    for (const Point side : sides) {
        const Point askew{side.x + side.y, side.y - side.x};
        best = std::max({best, power_of(grid.at(cell + side)), power_of(grid.at(cell + askew)) / 3,
                         power_of(grid.at(cell + side * 2)) / 4});
    }
    return best * power_of(grid.at(cell)) / 150;
}

/// Marks the group of fruit at `cell`, and counts those that were not marked before.
int mark_group(const Grid& grid, Point cell, CellSet& marked) {
    if (!marked.add(cell)) {
        return 0;
    }
    int size = 1;
    for (const Point side : sides) {
        if (grid.at(cell + side) == grid.at(cell)) {
            size += mark_group(grid, cell + side, marked);
        }
    }
    return size;
}

} // namespace

int work_left(const Run& run) {
    int total = 0;
    int hardest = 0;
    for (std::size_t index = 0; index < run.stage->goals.size(); ++index) {
        const int work = work_for(run.grid, run.stage->goals[index], run.left[index]);
        total += work;
        hardest = std::max(hardest, work);
    }
    const int nuisances =
        sum_over(run.grid, [](Point, Piece piece) { return piece.is_fixed() ? layers_of(piece) : 0; });
    // The lesser goals are partly met on the way to the hardest.
    return hardest + (total - hardest) * 2 / 3 + nuisances * work_per_nuisance;
}

int stored_power(const Grid& grid) {
    return sum_over(grid, [](Point, Piece piece) { return power_of(piece); });
}

int promise(const Grid& grid) {
    constexpr std::array<int, rainbow_group + 1> by_size{0, 0, 3, 9, 18, 55, 62, 85, 95, 140};
    CellSet marked;
    return sum_over(grid, [&](Point cell, Piece piece) {
        if (piece.is_fruit()) {
            return by_size[std::min(mark_group(grid, cell, marked), rainbow_group)];
        }
        return piece.is_special() ? promise_of_special(grid, cell) : 0;
    });
}

} // namespace fourcade::fruit::orchard
