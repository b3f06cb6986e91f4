#include "games/gomoku/rules/board.hpp"

#include <stdexcept>

namespace fourcade::gomoku {

Board::Board(int size) : size_(size) {
    if (size < smallest || size > largest) {
        throw std::logic_error("no Gomoku board has that size");
    }
    stones_.resize(area());
}

std::vector<Spot> Board::empty_points() const {
    std::vector<Spot> points;
    for (int row = 0; row < size_; ++row) {
        for (int column = 0; column < size_; ++column) {
            if (!at({column, row})) {
                points.push_back({column, row});
            }
        }
    }
    return points;
}

Line Board::run_through(Spot point, Spot step) const {
    const std::optional<Side> side = at(point);
    if (!side) {
        return {};
    }
    while (at(point.along(step, -1)) == side) {
        point = point.along(step, -1);
    }
    Line run;
    for (; at(point) == side; point = point.along(step, 1)) {
        run.push_back(point);
    }
    return run;
}

} // namespace fourcade::gomoku
