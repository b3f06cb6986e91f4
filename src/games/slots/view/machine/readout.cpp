#include "games/slots/view/machine/readout.hpp"

#include "stage/passage.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

/// Capitals alone, so two lines fit a read-out.
constexpr int caption_pitch = 9;
constexpr Point plate_place{592, 0};
constexpr Rect plate_caption{558, 30, 68, 12};
constexpr Rect plate_number{558, 40, 68, 20};

} // namespace

void draw_reading(Painter& painter, Rect box, const Reading& reading) {
    const std::vector<std::string> lines =
        wrap_text(painter.context().metrics, reading.caption, Font::bold, box.w);
    Point at{box.x + 8, box.y + 7 - caption_pitch * static_cast<int>(lines.size() - 1) / 2};
    int caption = 0;
    for (const std::string& line : lines) {
        caption = std::max(caption, painter.text(line, at, {.font = Font::bold, .shadow = palette::night0}));
        at.y += caption_pitch;
    }
    draw_large_label(painter, reading.digits,
                     Rect{box.x + caption + 9, box.y, box.w - caption - 16, box.h}.moved(reading.hop),
                     {.color = reading.upper, .align = Align::right, .lower = reading.lower});
}

void draw_plate(Painter& painter, std::string_view caption, std::string_view digits, Point hop) {
    painter.sprite("slots/record-plate", plate_place);
    painter.label(caption, plate_caption,
                  {.font = Font::bold, .color = palette::stone4, .align = Align::centre});
    draw_large_label(painter, digits, plate_number.moved(hop),
                     {.color = palette::green5, .align = Align::centre, .lower = palette::green4});
}

} // namespace fourcade::slots
