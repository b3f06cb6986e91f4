// Wins by continuous fours: each of the attacker's stones leaves the defender one reply, until none will do.
#pragma once

#include "games/gomoku/engine/budget.hpp"
#include "games/gomoku/engine/position.hpp"
#include "games/gomoku/engine/table.hpp"

namespace fourcade::gomoku::engine {

class FourSearch {
public:
    /// A `linked` search, which is much quicker, tries only fours that build on the one before.
    enum class Breadth : std::uint8_t { linked, all };

    FourSearch(Position& position, Budget& budget, Breadth breadth, std::int64_t nodes)
        : position_(position), budget_(budget), breadth_(breadth), failures_(nodes) {}

    /// How many stones the side to move needs for a win that it finds within `stones`, or 0.
    int win(int stones);
    /// After a win, both sides' stones up to the attacker's decisive one: a five, or a four with no answer.
    std::vector<Cell> line() const { return {backwards_.rbegin(), backwards_.rend()}; }
    Cell first_move() const { return backwards_.back(); }

private:
    int attack(int stones, Cell previous);
    int follow(Cell four, int stones);
    bool is_promising(Cell four, Cell previous) const;

    Position& position_;
    Budget& budget_;
    Breadth breadth_;
    /// The most stones with which a position has failed.
    Table<int> failures_;
    std::vector<Cell> backwards_;
};

} // namespace fourcade::gomoku::engine
