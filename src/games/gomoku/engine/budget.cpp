#include "games/gomoku/engine/budget.hpp"

#include <algorithm>
#include <chrono>

namespace fourcade::gomoku::engine {

namespace {

/// A fraction of a millisecond.
constexpr int nodes_between_checks = 128;
constexpr int renewal = 4;

} // namespace

std::int64_t milliseconds_now() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

Budget::Budget(const Limits& limits) : limits_(limits), started_(milliseconds_now()) {
    check();
}

void Budget::renew() {
    limits_.nodes = std::min(limits_.nodes, INT64_MAX / renewal) * renewal;
    limits_.milliseconds = std::min(limits_.milliseconds, INT32_MAX / renewal) * renewal;
    started_ = milliseconds_now();
    nodes_ = 0;
    spent_ = false;
    check();
}

void Budget::check() {
    next_check_ = std::min(nodes_ + nodes_between_checks, limits_.nodes);
    spent_ = spent_ || nodes_ >= limits_.nodes || (limits_.stop != nullptr && limits_.stop->load()) ||
             (limits_.milliseconds > 0 && milliseconds_now() - started_ >= limits_.milliseconds);
}

} // namespace fourcade::gomoku::engine
