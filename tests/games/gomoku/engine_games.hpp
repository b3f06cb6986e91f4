// Positions for the engine's suites.
#pragma once

#include "core/random.hpp"
#include "games/gomoku/positions.hpp"

namespace fourcade::gomoku {

constexpr std::array all_rules{Rule::freestyle, Rule::standard, Rule::renju};

/// White's four can be stopped only at h8, which would be a double three.
inline Match forbidden_block() {
    return with_stones(Rule::renju, "f8g8h9h10c3", "d4e5f6g7", Side::black);
}

/// Random legal moves, of which none ends the game.
inline Match scattered(Setup setup, int stones, Random& random) {
    Match match(setup);
    std::vector<Spot> points = match.board().empty_points();
    random.shuffle(points);
    for (const Spot next : points) {
        if (match.move_count() < stones && !match.play(next) && match.result()) {
            match.undo();
        }
    }
    return match;
}

} // namespace fourcade::gomoku
