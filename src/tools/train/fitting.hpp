// Fits a network to lessons, by Adam on shuffled batches. The same seed gives the same weights on one
// machine.
#pragma once

#include "tools/train/model.hpp"

namespace fourcade::gomoku::train {

/// Small random weights, the same for both sides.
engine::Network untrained(Rule rule, std::uint64_t seed);

struct Course {
    /// How many lessons are studied, counting each time.
    std::int64_t studies = 0;
    /// The first step's size, which then falls to nothing.
    float rate = 0;
    std::uint64_t seed = 0;
};

engine::Network fit(Rule rule, const engine::Network& start, const std::vector<Lesson>& lessons,
                    const Course& course);
Loss examine(Rule rule, const engine::Network& network, const std::vector<Lesson>& lessons);

} // namespace fourcade::gomoku::train
