// Numbers as the machine shows them.
#pragma once

#include "stage/text.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

struct Reading {
    std::string caption;
    std::string digits;
    Point hop;
    /// The colours of the digits' two halves.
    Color upper;
    Color lower;
};

/// On the glass of a read-out, which is 28 pixels high.
void draw_reading(Painter& painter, Rect box, const Reading& reading);
/// The plate that hangs at the top right of the stage.
void draw_plate(Painter& painter, std::string_view caption, std::string_view digits, Point hop);

} // namespace fourcade::slots
