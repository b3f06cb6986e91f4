// The puzzles of rules/gomoku/puzzles.json: positions from the engine's own games, each a proved win.
#pragma once

#include "games/gomoku/rules/match.hpp"

#include <string>

namespace fourcade {
class AssetStack;
class Field;
class Json;
} // namespace fourcade

namespace fourcade::gomoku::engine {

struct Puzzle {
    /// "1" to "60"
    std::string id;
    /// The side to move wins.
    Match start;
    /// The fewest of its own stones that do it, from 2 up.
    int win_in = 0;
    /// One winning line, both sides' stones.
    std::vector<Spot> solution;
};

/// Easiest first. Throws Error.
std::vector<Puzzle> load_puzzles(const AssetStack& assets);
std::vector<Puzzle> read_puzzles(const Field& table);
Json write_puzzles(const std::vector<Puzzle>& puzzles);

} // namespace fourcade::gomoku::engine
