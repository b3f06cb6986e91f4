// The engine's judgement of shapes. It is all here, so that other weights change no other file.
#pragma once

#include "games/gomoku/engine/patterns.hpp"

namespace fourcade::gomoku::engine {

/// What it is worth to be one stone from each pattern.
constexpr std::array<int, pattern_count> pattern_values{0, 0, 1, 2, 5, 7, 10, 30, 40, 80, 80};
/// Two patterns that cross at a point add the product of these.
constexpr std::array<int, pattern_count> crossing_factors{0, 0, 0, 1, 2, 3, 3, 7, 8, 8, 0};
constexpr int forbidden_point_value = 1;

/// What having the move is worth, and more so with a point of each force to play on.
constexpr int tempo_value = 20;
constexpr std::array<int, force_count> initiative_values{0, 0, 0, 50, 250, 20, 150, 0, 0};

constexpr int point_value(Patterns lines) {
    int value = 0;
    int crossed = 0;
    for (const Pattern line : lines) {
        const int factor = crossing_factors[static_cast<int>(line)];
        value += pattern_values[static_cast<int>(line)] + factor * crossed;
        crossed += factor;
    }
    return value;
}

} // namespace fourcade::gomoku::engine
