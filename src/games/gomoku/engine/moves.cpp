#include "games/gomoku/engine/moves.hpp"

#include "games/gomoku/engine/rule_of_thumb.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

namespace {

constexpr int cell_slots = 512;
static_assert(cell_slots >= cell_count);
constexpr int favourite_rank = 1 << 20;

std::vector<Cell> allowed_among(const Position& position, const CellSet& points) {
    std::vector<Cell> moves;
    MovePicker picker(position, points);
    for (Cell cell = picker.next(); cell != no_cell; cell = picker.next()) {
        moves.push_back(cell);
    }
    return moves;
}

} // namespace

MovePicker::MovePicker(const Position& position, const CellSet& points, Cell favourite)
    : position_(position) {
    for (const Cell cell : points) {
        ranked_[left_++] =
            (cell == favourite ? favourite_rank : promise_of(position, cell)) * cell_slots + cell;
    }
}

Cell MovePicker::next() {
    while (left_ > 0) {
        int& best = *std::max_element(ranked_.begin(), ranked_.begin() + left_);
        const Cell cell = best % cell_slots;
        best = ranked_[--left_];
        if (position_.allows(position_.mover(), cell)) {
            return cell;
        }
    }
    return no_cell;
}

std::optional<CellSet> blocks_of_threes(const Position& position) {
    const Side rival = position.waiter();
    if (position.count(rival, Force::open_four) == 0) {
        return std::nullopt;
    }
    std::optional<CellSet> blocks;
    for (const Cell cell : position.points(rival, Force::open_four)) {
        if (position.allows(rival, cell)) {
            blocks = blocks.value_or(position.empty()) & position.spoilers(rival, cell);
        }
    }
    return blocks;
}

std::vector<Cell> sensible_moves(const Position& position) {
    const Side mover = position.mover();
    const Side rival = position.waiter();
    std::vector<CellSet> choices{position.points(mover, Force::five), position.points(rival, Force::five),
                                 position.points(mover, Force::open_four)};
    if (const std::optional<CellSet> blocks = blocks_of_threes(position)) {
        choices.push_back(*blocks | position.fours(mover));
        choices.push_back(position.points(rival, Force::open_four));
    }
    choices.push_back(position.nearby());
    choices.push_back(position.empty());
    for (const CellSet& points : choices) {
        if (std::vector<Cell> moves = allowed_among(position, points); !moves.empty()) {
            return moves;
        }
    }
    return {position.empty().first()};
}

} // namespace fourcade::gomoku::engine
