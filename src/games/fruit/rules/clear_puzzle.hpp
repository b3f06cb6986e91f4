// A game of Clear: one board, no refill, and emptied columns close up to the left. Any pop can be undone.
// Its numbers are in no table, so that a seed gives every player the same board.
#pragma once

#include "games/fruit/rules/clear_deal.hpp"
#include "games/fruit/rules/events.hpp"

#include <optional>
#include <string_view>

namespace fourcade::fruit {

struct ClearSize {
    /// Its level's.
    std::string_view id;
    int side = 0;
    /// For the empty board.
    Points bonus = 0;
};

inline constexpr std::array<ClearSize, 3> clear_sizes{
    {{"small", 6, 500}, {"medium", 8, 1000}, {"large", 12, 3000}}};
/// Throws Error for an unknown one.
int clear_size_index(const std::string& id);

/// A board goes by the last digits of its seed, which are few enough to tell a friend.
inline constexpr int board_number_digits = 6;
inline constexpr int board_numbers = 1'000'000;
inline int board_number(std::uint64_t seed) {
    return static_cast<int>(seed % board_numbers);
}

struct Puzzle {
    int number = 0;
    std::vector<std::string> kinds;
    int pop_factor = 0;
    Points bonus = 0;
    Board dealt;
    /// Clears the dealt board. A hint that finds another way puts that here.
    Route solution;
    /// The pops that stand, which lead from `dealt` to `board` and `score`.
    Route moves;
    Board board;
    Points score = 0;
    Group highlight;
    int undos = 0;
    int hints = 0;

    Points worth(std::size_t group_size) const {
        return pop_factor * static_cast<Points>(group_size * group_size);
    }
    bool cleared() const { return !board.has_fruit({0, board.size().h - 1}); }
    bool stuck() const { return !cleared() && !has_move(board); }
    /// How many of each kind are left.
    std::vector<int> stock() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

struct PuzzleTurn {
    Events events;
    /// After the fall, the fruit of the columns that closed up.
    std::vector<Move> slid;
};

struct TakenBack {
    /// From where each fruit stood to where it stands again.
    std::vector<Move> moves;
    Group group;
    Kind kind = vacant;
};

Puzzle start_puzzle(const ClearSize& size, std::uint64_t seed);
/// Highlights the group at `cell`, or pops it if it is highlighted already.
PuzzleTurn choose(Puzzle& puzzle, Point cell);
/// Pops at once. There must be a group at `cell`.
PuzzleTurn pop(Puzzle& puzzle, Point cell);
/// Nothing at the start.
std::optional<TakenBack> undo(Puzzle& puzzle);
/// The dealt board after the first pops of a route, which must be legal.
Board board_after(const Puzzle& puzzle, const Route& route, std::size_t pops);

} // namespace fourcade::fruit
