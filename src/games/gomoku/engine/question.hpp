// What every call into the engine is given: a position, and how much work it may do.
// The engine keeps nothing between calls, so any of them may run on any thread. With a limit in nodes alone,
// the same question always gets the same answer.
#pragma once

#include "games/gomoku/rules/match.hpp"

#include <atomic>
#include <cstdint>
#include <utility>

namespace fourcade::gomoku::engine {

/// The widest board that the engine plays on. For a wider one, any call throws Error.
constexpr int largest_board = 22;

/// Stones without their history. Nobody has won yet.
struct Situation {
    Situation(const Match& match)
        : board(match.board()), rule(match.setup().rule), to_move(match.to_move()) {}
    Situation(Board stones, Rule played_by, Side mover)
        : board(std::move(stones)), rule(played_by), to_move(mover) {}

    Board board;
    Rule rule;
    Side to_move;
};

/// Set from any thread, it makes the call return at once, with a legal but hasty answer.
using StopFlag = std::atomic<bool>;

struct Limits {
    /// A node is a stone put down in thought.
    std::int64_t nodes = INT64_MAX;
    /// Real time; 0 is no limit.
    int milliseconds = 0;
    const StopFlag* stop = nullptr;
    /// For the main search. With more than one, its answer may differ from call to call.
    int threads = 1;

    /// One of so many equal shares.
    Limits part(int parts) const {
        return {nodes / parts, (milliseconds + parts - 1) / parts, stop, threads};
    }
};

} // namespace fourcade::gomoku::engine
