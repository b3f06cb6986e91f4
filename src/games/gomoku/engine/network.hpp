// The learned weights for one rule. Those that ship are part of the program, and unpacked on first use.
#pragma once

#include "games/gomoku/engine/network_plan.hpp"

#include <string>

namespace fourcade::gomoku::engine {

class Network {
public:
    /// A side's shapes use its rows, and its layers judge when it is to move.
    struct alignas(64) Weights : std::array<std::int16_t, weight_count> {};

    Network(Rule rule, const Weights& black, const Weights& white);

    static const Network& shipped(Rule rule);
    /// A file holds Black's weights, and White's unless they mirror those. Throws Error.
    static Network read(Rule rule, std::string_view bytes);
    std::string bytes() const;

    const Weights& weights(Side side) const { return weights_[static_cast<int>(side)]; }
    const std::int16_t* row(Side side, Shape shape) const {
        return &weights(side)[rows_[static_cast<int>(side)][shape]];
    }
    const std::int16_t* row_for_knights(Side side, int knights) const {
        return &weights(side)[knight_row(knights) * feature_count];
    }

private:
    /// Black's and White's; on the heap, being too large for a thread's stack.
    std::vector<Weights> weights_;
    std::array<std::array<std::uint16_t, shape_count>, 2> rows_{};
};

} // namespace fourcade::gomoku::engine
