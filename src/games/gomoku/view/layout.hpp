// Where things are in the tea room, and the order in which they are drawn.
#pragma once

#include "core/geometry.hpp"
#include "games/gomoku/rules/match.hpp"

#include <string>

namespace fourcade::gomoku {

namespace layer {
enum : std::uint8_t { glow, shadows, beams, stones, marks, flying };
} // namespace layer

constexpr Rect board_face{146, 22, 348, 314};

/// Where the lines of a board of any size lie on the face.
struct Grid {
    explicit Grid(int lines);

    Point crossing(Spot spot) const { return first + Point{spot.column * pitch.w, spot.row * pitch.h}; }
    Rect cell(Spot spot) const { return Rect::around(crossing(spot), pitch); }
    /// Where a stone wears a badge.
    Point shoulder(Spot spot) const { return crossing(spot) + Point{pitch.w / 2 - 2, 2 - pitch.h / 2}; }
    /// "black", "white", "shadow", "halo" or "threat", in the size that suits the pitch.
    std::string stone(std::string_view name) const;
    /// 1, unless even the narrow stones would overlap.
    float stone_scale() const;
    bool narrow() const;

    int size;
    Size pitch;
    Point first;
};

/// As the board's edges spell it: "H8".
std::string printed_name(Spot spot, int size);

/// Black sits on the left and White on the right.
struct Seat {
    Rect plaque;
    Point bowl;
    /// Where the bowl's lid lies.
    Point lid;
    Point lantern;
};

constexpr Seat seat_of(Side side) {
    return side == Side::black ? Seat{{6, 118, 132, 80}, {104, 222}, {42, 226}, {116, 46}}
                               : Seat{{505, 118, 132, 80}, {537, 222}, {600, 226}, {524, 46}};
}

} // namespace fourcade::gomoku
