#include "games/fruit/rules/clear_heap.hpp"

#include <algorithm>
#include <cstring>

namespace fourcade::fruit {

Heap::Heap(const Board& board) {
    for (const Point cell : board.cells()) {
        if (board.has_fruit(cell)) {
            put(flipped(cell, board.size()), board.at(cell));
            width_ = std::max(width_, cell.x + 1);
        }
    }
}

Board Heap::board(Size size) const {
    Board board(size);
    for (const Point cell : board.cells()) {
        board.put(cell, at(flipped(cell, size)));
    }
    return board;
}

int Heap::height(int column) const {
    const std::uint8_t* const floor = &slots_[slot_of({column, 0})];
    int level = 0;
    while (floor[level] != 0) {
        ++level;
    }
    return level;
}

int Heap::wipe(std::uint8_t* slot) {
    const std::uint8_t kind = *slot;
    *slot = 0;
    const auto beyond = [kind](std::uint8_t* side) { return *side == kind ? wipe(side) : 0; };
    int size = 1 + beyond(slot + 1);
    size += beyond(slot - 1);
    size += beyond(slot + stride);
    return size + beyond(slot - stride);
}

Heap::Survey Heap::survey() const {
    Survey survey;
    survey.bunches.reserve(2 * longest_side);
    std::array<int, most_kinds + 1> stock{};
    Slots unseen = slots_;
    for (int column = 0; column < width_; ++column) {
        std::uint8_t* const floor = &unseen[slot_of({column, 0})];
        for (int level = 0, top = height(column); level < top; ++level) {
            if (const std::uint8_t kind = floor[level]; kind != 0) {
                const int size = wipe(floor + level);
                stock[kind] += size;
                if (size < smallest_group) {
                    ++survey.singles;
                } else {
                    survey.bunches.push_back({{column, level}, size});
                }
            }
        }
    }
    survey.has_orphan = std::find(stock.begin(), stock.end(), 1) != stock.end();
    return survey;
}

Point Heap::clumping(int kinds) const {
    Point excess;
    for (int column = 0; column < width_; ++column) {
        for (const std::uint8_t* slot = &slots_[slot_of({column, 0})]; *slot != 0; ++slot) {
            excess.x += slot[stride] == *slot ? kinds - 1 : -int{slot[stride] != 0};
            excess.y += slot[1] == *slot ? kinds - 1 : -int{slot[1] != 0};
        }
    }
    return excess;
}

void Heap::pop(Point spot) {
    wipe(&slots_[slot_of(spot)]);
    const Slots before = slots_;
    slots_ = {};
    const int columns = std::exchange(width_, 0);
    for (int column = 0; column < columns; ++column) {
        const std::uint8_t* const from = &before[slot_of({column, 0})];
        std::uint8_t* const floor = &slots_[slot_of({width_, 0})];
        int top = 0;
        for (int level = 0; level < longest_side; ++level) {
            if (from[level] != 0) {
                floor[top++] = from[level];
            }
        }
        width_ += top > 0 ? 1 : 0;
    }
}

void Heap::insert(Point spot, Kind kind) {
    std::uint8_t* const slot = &slots_[slot_of(spot)];
    std::memmove(slot + 1, slot, height(spot.x) - spot.y);
    put(spot, kind);
}

void Heap::open_column(int column) {
    std::uint8_t* const floor = &slots_[slot_of({column, 0})];
    std::memmove(floor + stride, floor, (width_ - column) * stride);
    std::memset(floor, 0, longest_side);
    ++width_;
}

bool operator==(const Heap& a, const Heap& b) {
    return a.slots_ == b.slots_;
}

bool operator<(const Heap& a, const Heap& b) {
    return std::memcmp(a.slots_.data(), b.slots_.data(), a.slots_.size()) < 0;
}

} // namespace fourcade::fruit
