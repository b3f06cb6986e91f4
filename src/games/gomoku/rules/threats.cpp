#include "games/gomoku/rules/threats.hpp"

#include "games/gomoku/rules/match.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int reach = winning_length - 1;

/// The points within reach of a stone along one line, the stone itself in the middle.
struct Strip {
    enum class Cell : std::uint8_t { empty, own, blocked };
    std::array<Cell, 2 * reach + 1> cells{};

    /// Own stones in `length` cells from `first`, or 0 if one of them is blocked.
    int stones_in(int first, int length) const {
        int stones = 0;
        for (int index = first; index < first + length; ++index) {
            if (cells[index] == Cell::blocked) {
                return 0;
            }
            stones += cells[index] == Cell::own ? 1 : 0;
        }
        return stones;
    }

    /// The most stones in any five cells that could still become a five.
    int best_window() const {
        int best = 0;
        for (int first = 0; first <= reach; ++first) {
            best = std::max(best, stones_in(first, winning_length));
        }
        return best;
    }

    /// The most stones in any four cells with an empty point at both ends.
    int best_open_window() const {
        int best = 0;
        for (int first = 1; first <= reach; ++first) {
            if (cells[first - 1] == Cell::empty && cells[first + reach] == Cell::empty) {
                best = std::max(best, stones_in(first, reach));
            }
        }
        return best;
    }
};

Strip strip_through(const Board& board, Spot point, Spot step, Side side) {
    Strip strip;
    for (int offset = -reach; offset <= reach; ++offset) {
        const Spot there = point.along(step, offset);
        const auto stone = board.at(there);
        if (offset == 0 || stone == side) {
            strip.cells[offset + reach] = Strip::Cell::own;
        } else if (stone || !board.contains(there)) {
            strip.cells[offset + reach] = Strip::Cell::blocked;
        }
    }
    return strip;
}

Shape shape_of(const Strip& strip) {
    const int stones = strip.best_window();
    const bool open = stones > 1 && strip.best_open_window() == stones;
    switch (stones) {
    case 5: return Shape::five;
    case 4: return open ? Shape::open_four : Shape::four;
    case 3: return open ? Shape::open_three : Shape::three;
    case 2: return open ? Shape::open_two : Shape::two;
    default: return Shape::none;
    }
}

} // namespace

Shapes shapes_at(const Board& board, Spot point, Side side) {
    Shapes shapes{};
    for (std::size_t index = 0; index < directions.size(); ++index) {
        shapes[index] = shape_of(strip_through(board, point, directions[index], side));
    }
    return shapes;
}

Threat threat_of(const Shapes& shapes) {
    const auto count = [&shapes](Shape shape) { return std::count(shapes.begin(), shapes.end(), shape); };
    const auto fours = count(Shape::four);
    const auto threes = count(Shape::open_three);
    if (count(Shape::five) > 0) {
        return Threat::five;
    }
    if (count(Shape::open_four) > 0 || (fours > 0 && fours + threes > 1)) {
        return Threat::unstoppable;
    }
    if (threes > 1) {
        return Threat::double_three;
    }
    if (fours > 0) {
        return Threat::four;
    }
    return threes > 0 ? Threat::three : Threat::none;
}

} // namespace fourcade::gomoku
