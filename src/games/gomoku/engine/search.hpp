// The engine's move: principal-variation search by iterative deepening, with a hash table, pruning and
// reductions of unlikely moves, forced replies for free, and continuous fours at the leaves.
#pragma once

#include "games/gomoku/engine/position.hpp"
#include "games/gomoku/engine/table.hpp"

namespace fourcade::gomoku::engine {

/// A win with the nth stone from now, counting both sides', scores `won - n`.
constexpr int won = 30'000;
/// Scores past this, either way, are forced wins.
constexpr int decided = won - 2 * cell_count;
constexpr int deepest = 60;

/// How a search departs from the full engine's.
struct Manner {
    int depth = deepest;
    /// How many first moves it weighs, the most promising first.
    int breadth = cell_count;
    bool reads_fours = true;
    /// The weight of the mover's own shapes, in percent.
    int aggression = 100;
    /// Each first move gets a bonus up to this, drawn from `seed`.
    int whim = 0;
    std::uint64_t seed = 0;
    /// False where only the move matters, so that a forced one is played without thought.
    bool needs_score = true;
};

struct Finding {
    enum class Bound : std::uint8_t { exact, at_least, at_most };

    std::int16_t score = 0;
    std::int16_t move = no_cell;
    std::int8_t depth = 0;
    Bound bound = Bound::exact;
};

/// Searches with the same rule, board size and manner may share one.
using Memory = Table<Finding>;

struct Choice {
    Cell move = no_cell;
    /// For the side to move.
    int score = 0;
    /// Of the last pass that finished.
    int depth = 0;
    std::int64_t nodes = 0;
};

/// The board must have an empty point.
Choice search(Position& position, Memory& memory, const Limits& limits, const Manner& manner = {});
Choice search(const Situation& situation, const Limits& limits, const Manner& manner = {});

} // namespace fourcade::gomoku::engine
