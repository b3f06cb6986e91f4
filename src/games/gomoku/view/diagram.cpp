#include "games/gomoku/view/diagram.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int ruled_side = diagram_side - 8;
constexpr int widest_pitch = 10;
/// Closer lines take the narrow stones.
constexpr int stone_side = 9;

} // namespace

std::string text_stone(Side side) {
    return std::string("gomoku/diagram/").append(name_of(side));
}

void draw_diagram(Painter& painter, const Match& match, Point corner) {
    const int size = match.setup().size;
    const int pitch = std::min(ruled_side / size, widest_pitch);
    const int span = pitch * (size - 1);
    const Point first = corner + Point{1, 1} * ((diagram_side - span) / 2);
    const auto crossing = [&](Spot spot) { return first + Point{spot.column, spot.row} * pitch; };

    painter.panel("gomoku/diagram/board", {corner.x, corner.y, diagram_side, diagram_side});
    for (int line = 0; line < size; ++line) {
        painter.fill({first.x + line * pitch, first.y, 1, span + 1}, palette::wood3);
        painter.fill({first.x, first.y + line * pitch, span + 1, 1}, palette::wood3);
    }
    const std::string stones = pitch < stone_side ? "gomoku/diagram/narrow/" : "gomoku/diagram/";
    for (const Move& stone : match.stones()) {
        painter.sprite(stones + std::string(name_of(stone.side)), crossing(stone.point));
    }
    for (const Line& line : match.winning_lines()) {
        for (const Spot spot : line) {
            painter.fill(Rect::around(crossing(spot), {3, 3}),
                         match.winner() == Side::black ? palette::gold4 : palette::red1);
        }
    }
}

} // namespace fourcade::gomoku
