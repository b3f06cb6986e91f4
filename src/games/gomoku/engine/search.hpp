// The engine's move, by iterative deepening on one thread or several.
#pragma once

#include "games/gomoku/engine/memory.hpp"
#include "games/gomoku/engine/position.hpp"

namespace fourcade::gomoku::engine {

class Network;
struct Kernels;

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
    /// False for a rule of thumb in its place.
    bool uses_network = true;
    /// Whether it looks further along threats than along quiet moves, and reads runs of fours past its depth.
    bool follows_threats = true;
    /// Above 100 it likes its own shapes more than they deserve, and below, less.
    int aggression = 100;
    /// Each first move gets a bonus up to this, drawn from `seed`.
    int whim = 0;
    std::uint64_t seed = 0;
    /// False where only the move matters, so that a forced one is played without thought.
    bool needs_score = true;
    /// Whether it spends what is left of its limits on making a win shorter.
    bool polishes = false;
    /// In place of the shipped network, and of the fastest kernels.
    const Network* network = nullptr;
    const Kernels* kernels = nullptr;
};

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
