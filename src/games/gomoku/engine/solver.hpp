// Proves wins by threats: fours, threes, and quiet moves that threaten a run of fours. Every defence is
// tried, so a win that it reports is certain; when it reports none, there may be a quieter or a deeper one.
// A win "in N" counts the winner's own stones, the fifth of the row included: an open three wins in two.
// The limits hold for finding a win; playing it out against the most stubborn defence may take four times
// more.
#pragma once

#include "games/gomoku/engine/question.hpp"

#include <string>

namespace fourcade::gomoku::engine {

constexpr std::int64_t solver_nodes = 1'000'000;
/// Ample for any of the shipped puzzles. A wrong answer may use it all.
constexpr std::int64_t judge_nodes = 300'000;
/// A win of up to this many stones answers a puzzle, however short the puzzle's own is.
constexpr int longest_answer = 30;

struct Win {
    /// Against the most stubborn defence.
    int moves = 0;
    /// Both sides' stones, the winner's first, to the end of the game.
    std::vector<Spot> line;
};

/// As a move string.
std::string line_string(const std::vector<Spot>& line, int size);

/// A win for the side to move, however long; the shortest, if that is quickly found.
std::optional<Win> solve(const Situation& situation, const Limits& limits);
/// The shortest win by threats for the side to move, if there is one in at most `moves`.
std::optional<Win> solve_within(const Situation& situation, int moves, const Limits& limits);

struct Verdict {
    /// Whether the move keeps a win.
    bool wins = false;
    /// How many more stones the winner then needs; 0 when the move made five.
    int moves_left = 0;
    /// The most stubborn defence, or a move that refutes the attempt. Nothing when the game is over.
    std::optional<Spot> reply;
};

/// Judges a legal move by the side to move, who may take `moves` stones to win, this one included.
/// To accept slower wins too, allow more than the puzzle's `win_in`. Where threats alone prove nothing, the
/// main search has the last word: it finds quieter wins, and the best defence.
Verdict judge(const Situation& situation, Spot move, int moves, const Limits& limits);

} // namespace fourcade::gomoku::engine
