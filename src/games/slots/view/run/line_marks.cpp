#include "games/slots/view/run/line_marks.hpp"

#include "games/slots/view/machine/machine_case.hpp"
#include "stage/painter.hpp"

#include <bit>
#include <cstdlib>

namespace fourcade::slots {

namespace {

/// Below the middle of a row. With these, no two of the shipped lines' lamps meet.
constexpr std::array<int, max_lines> lanes{0, 0, 0, -13, 13, -13, 13};
constexpr std::array<Color, max_lines> colors{palette::stone5, palette::blue3, palette::pink3,
                                              palette::green5, palette::red3,  palette::gold3,
                                              palette::night5};
constexpr int lamp_outset = 5;
constexpr int bead_pitch = 2;

int first_reel(const Match& match) {
    return std::countr_zero(match.cells.bits) / 3;
}

void draw_beads(Painter& painter, const std::vector<Point>& knots, Color color, float reach) {
    std::vector<Vec> beads;
    for (std::size_t knot = 1; knot < knots.size(); ++knot) {
        const Point span = knots[knot] - knots[knot - 1];
        const int count = std::max(std::abs(span.x), std::abs(span.y)) / bead_pitch;
        for (int bead = 0; bead < count; ++bead) {
            beads.push_back(mix<Vec>(knots[knot - 1], knots[knot], static_cast<float>(bead) / count));
        }
    }
    beads.resize(nearest(std::clamp(reach, 0.0F, 1.0F) * beads.size()));
    for (const Vec bead : beads) {
        painter.sprite("slots/run/bead-shadow", bead.rounded());
    }
    for (const Vec bead : beads) {
        painter.sprite("slots/run/bead", bead.rounded(), {.tint = color});
    }
}

} // namespace

Color line_color(int line) {
    return colors[line];
}

void draw_tags(Painter& painter, const std::vector<Tag>& tags) {
    std::vector<Rect> taken;
    for (const Tag& tag : tags) {
        Rect box = Rect::around(tag.centre, {painter.width(tag.text, Font::bold) + 9, 15});
        // Their dark rims may overlap.
        while (std::ranges::any_of(taken,
                                   [&](Rect other) { return !other.intersection(box.grown(-2)).empty(); })) {
            ++box.y;
        }
        taken.push_back(box);
        painter.panel("slots/run/tag", box, {.tint = tag.color});
        painter.label(tag.text, box, {.font = Font::bold, .align = Align::centre});
    }
}

Point LineMarks::knot(int line, int reel) const {
    return reels_.cell(reel, tables_.lines[line].rows[reel]).centre() + Point{0, lanes[line]};
}

Point LineMarks::lamp_place(int line, bool right) const {
    const Rect frame = large_reels.window.grown(lamp_outset);
    return {right ? frame.right() : frame.x, knot(line, right ? reel_count - 1 : 0).y};
}

void LineMarks::draw_line(Painter& painter, int line, float reach) const {
    std::vector<Point> knots{lamp_place(line, false)};
    for (int reel = 0; reel < reel_count; ++reel) {
        knots.push_back(knot(line, reel));
    }
    knots.push_back(lamp_place(line, true));
    draw_beads(painter, knots, line_color(line), reach);
}

void LineMarks::draw_match(Painter& painter, const Match& match, float reach) const {
    std::vector<Point> knots;
    knots.reserve(match.length);
    for (int step = 0; step < match.length; ++step) {
        knots.push_back(knot(match.line, first_reel(match) + step));
    }
    draw_beads(painter, knots, line_color(match.line), reach);
}

Point LineMarks::label_place(const Match& match) const {
    const int reel = first_reel(match) + (match.length - 1) / 2;
    return mix<Vec>(knot(match.line, reel), knot(match.line, reel + 1), 0.5F).rounded();
}

void LineMarks::draw_lamps(Painter& painter, int lines) const {
    for (int line = 0; line < lines; ++line) {
        for (const bool right : {false, true}) {
            const Point at = lamp_place(line, right);
            painter.sprite("slots/run/lamp", at, {.tint = line_color(line)});
            painter.text(painter.context().strings.number(line + 1), at - Point{0, 7},
                         {.font = Font::bold, .color = palette::night0, .align = Align::centre});
        }
    }
}

} // namespace fourcade::slots
