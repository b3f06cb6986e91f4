// Positions for the engine's suites.
#pragma once

#include "core/random.hpp"
#include "games/gomoku/positions.hpp"

namespace fourcade::gomoku {

constexpr std::array all_rules{Rule::freestyle, Rule::standard, Rule::renju};

inline std::vector<Spot> points_named(std::string_view names) {
    std::vector<Spot> points;
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find_first_not_of("0123456789", 1));
        points.push_back(point(name));
        names.remove_prefix(name.size());
    }
    return points;
}

inline Match with_stones(Rule rule, std::string_view black, std::string_view white, Side to_move) {
    std::vector<Move> stones;
    for (const Side side : {Side::black, Side::white}) {
        for (const Spot stone : points_named(side == Side::black ? black : white)) {
            stones.push_back({stone, side});
        }
    }
    return {{.rule = rule}, stones, to_move};
}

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
