// Games that several suites need.
#pragma once

#include "games/gomoku/rules/notation.hpp"

namespace fourcade::gomoku {

constexpr std::string_view black_wins = "h8h9i8i9j8j9k8k9l8";
constexpr std::string_view white_wins = "a1h8c1h9e1h10g1h11i1h12";
constexpr std::string_view six_in_a_row = "a8a1b8c1c8e1e8g1f8i1d8";
constexpr std::string_view two_lines = "d8a1e8c1f8e1g8g1h9i1h10k1h11m1h12o1h8";

inline Spot point(std::string_view name) {
    return replay(name).moves().front();
}

inline std::vector<Spot> points_named(std::string_view names) {
    std::vector<Spot> points;
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find_first_not_of("0123456789", 1));
        points.push_back(point(name));
        names.remove_prefix(name.size());
    }
    return points;
}

/// A position from each side's stones, as in "h8i9", on the default board.
inline Match with_stones(Rule rule, std::string_view black, std::string_view white = "",
                         Side to_move = Side::black) {
    std::vector<Move> stones;
    for (const Side side : {Side::black, Side::white}) {
        for (const Spot stone : points_named(side == Side::black ? black : white)) {
            stones.push_back({stone, side});
        }
    }
    return {{.rule = rule}, stones, to_move};
}

/// A full board with never more than two of a colour in a row.
inline Match drawn_match() {
    std::array<std::vector<Spot>, 2> colours;
    for (const Spot point : Board(15).empty_points()) {
        colours.at((point.column + 2 * point.row) / 2 % 2).push_back(point);
    }
    Match match;
    for (std::size_t index = 0; index < colours[0].size() + colours[1].size(); ++index) {
        match.play(colours.at(index % 2).at(index / 2));
    }
    return match;
}

} // namespace fourcade::gomoku
