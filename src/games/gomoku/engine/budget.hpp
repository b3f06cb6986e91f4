// Counts a search's work against its limits. Once spent, a budget stays spent until it is renewed.
#pragma once

#include "games/gomoku/engine/question.hpp"

namespace fourcade::gomoku::engine {

/// From a steady clock with an arbitrary start.
std::int64_t milliseconds_now();

class Budget {
public:
    explicit Budget(const Limits& limits);

    /// Counts a node.
    void spend() {
        if (++nodes_ >= next_check_) {
            check();
        }
    }

    bool spent() const { return spent_; }
    std::int64_t nodes() const { return nodes_; }
    /// Starts again with a few times the limits, to play out what is already proved.
    void renew();

private:
    void check();

    Limits limits_;
    std::int64_t started_;
    std::int64_t nodes_ = 0;
    std::int64_t next_check_ = 0;
    bool spent_ = false;
};

} // namespace fourcade::gomoku::engine
