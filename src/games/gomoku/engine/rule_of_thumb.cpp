#include "games/gomoku/engine/rule_of_thumb.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

namespace {

/// What it is worth to be one stone from each pattern.
constexpr std::array<int, pattern_count> pattern_values{0, 0, 1, 2, 5, 7, 10, 30, 40, 80, 80};
/// Two patterns that cross at a point add the product of these.
constexpr std::array<int, pattern_count> crossing_factors{0, 0, 0, 1, 2, 3, 3, 7, 8, 8, 0};
constexpr int forbidden_point_value = 1;

} // namespace

int point_value(const Position& position, Side side, Cell cell) {
    if (const Prospect prospect = position.prospect(side, cell);
        prospect.suspect || prospect.force == Force::forbidden) {
        return forbidden_point_value;
    }
    int value = 0;
    int crossed = 0;
    for (const Pattern line : position.patterns(side, cell)) {
        const int factor = crossing_factors[static_cast<int>(line)];
        value += pattern_values[static_cast<int>(line)] + factor * crossed;
        crossed += factor;
    }
    return value;
}

/// A point is as good to take as it is to deny, and a little better.
int promise_of(const Position& position, Cell cell) {
    return 3 * point_value(position, position.mover(), cell) +
           2 * point_value(position, position.waiter(), cell);
}

int worth(const Position& position, Side side) {
    int sum = 0;
    for (const Cell cell : position.empty()) {
        sum += point_value(position, side, cell);
    }
    return sum;
}

CellSet building_points(const Position& position, Side side) {
    CellSet found;
    for (const Cell cell : position.points(side, Force::none)) {
        const Patterns lines = position.patterns(side, cell);
        if (*std::max_element(lines.begin(), lines.end()) >= Pattern::open_two) {
            found.add(cell);
        }
    }
    return found;
}

} // namespace fourcade::gomoku::engine
