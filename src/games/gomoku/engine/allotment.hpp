// The limits that a tournament manager sets with INFO, and how the engine shares them out.
#pragma once

#include "games/gomoku/engine/question.hpp"

#include <thread>

namespace fourcade::gomoku::engine {

/// Times are in milliseconds.
struct Allotment {
    /// 0 is as fast as possible.
    std::int64_t turn_time = 5000;
    /// 0 is no limit, here and for the memory, nodes and depth.
    std::int64_t match_time = 0;
    std::optional<std::int64_t> time_left;
    std::int64_t memory_bytes = 0;
    std::int64_t nodes = 0;
    std::int64_t depth = 0;
    std::int64_t threads = 1;
    /// More threads than this would only make the move late.
    std::int64_t cores = std::thread::hardware_concurrency();

    /// For the next move, with time kept back for a busy machine and the pipe.
    Limits limits() const;
    /// The size of the hash table.
    std::int64_t table_bytes() const;
};

} // namespace fourcade::gomoku::engine
