#include "games/slots/view/run/line_diagram.hpp"

#include "stage/painter.hpp"

namespace fourcade::slots {

void draw_line_diagram(Painter& painter, const PayLine& rows, Point centre, DiagramSize size) {
    const int pitch = size == DiagramSize::small ? 6 : 9;
    const Rect window = Rect::around(centre, {reel_count * pitch + 3, 3 * pitch + 3});
    const auto cell = [&](int reel, int row) {
        return Rect{window.x + 2 + reel * pitch, window.y + 2 + (row + 1) * pitch, pitch - 1, pitch - 1};
    };
    painter.fill(window, palette::gold1);
    painter.fill(window.grown(-1), palette::night0);
    for (int reel = 0; reel < reel_count; ++reel) {
        for (int row = -1; row <= 1; ++row) {
            painter.fill(cell(reel, row), row == rows[reel] ? palette::pink2 : palette::night2);
        }
    }
    for (int reel = 0; reel + 1 < reel_count; ++reel) {
        const Point from = cell(reel, rows[reel]).centre();
        for (int step = 0; step <= pitch; ++step) {
            painter.fill({from.x + step, from.y + step * (rows[reel + 1] - rows[reel]), 1, 1},
                         palette::stone5);
        }
    }
}

void draw_earned_line(Painter& painter, const Situation& now, int line, Point centre) {
    const bool dark = line >= terms_of(now).lines;
    {
        const Painter::Scope dimmed = painter.fade(dark ? 0.45F : 1);
        draw_line_diagram(painter, now.tables->lines[line].rows, centre, DiagramSize::small);
    }
    if (dark) {
        painter.sprite("ui/icon/cross", centre);
    }
}

} // namespace fourcade::slots
