#include "content/sheets/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

double place(const Field& field) {
    return field.number(-max_sheet_number, max_sheet_number);
}

double length(const Field& field) {
    return field.number(0, max_sheet_number);
}

Rect checked_stretch(const Field& field, Rect stretch, Size box) {
    if (stretch.empty() || stretch.intersection({0, 0, box.w, box.h}) != stretch) {
        field.fail(fmt::format("must be an area within the sprite's {}x{}", box.w, box.h));
    }
    return stretch;
}

/// PixiJS's way: the widths of the edges that keep their size.
Rect read_borders(const Field& field, Size box) {
    const auto border = [&field](std::string_view side) { return whole_pixels(length(field[side])); };
    const Point corner{border("left"), border("top")};
    return checked_stretch(
        field, {corner.x, corner.y, box.w - corner.x - border("right"), box.h - corner.y - border("bottom")},
        box);
}

/// A list of lists of `width` numbers, as one list.
std::vector<double> flattened(const Field& rows, std::size_t width) {
    std::vector<double> numbers;
    for (const Field& row : rows.items(0, 3 * max_frame_triangles)) {
        for (const Field& number : row.items(width, width)) {
            numbers.push_back(place(number));
        }
    }
    return numbers;
}

void read_placing(const Field& field, SheetFrame& frame) {
    const Field area = field["frame"];
    const double upright_w = length(area["w"]);
    const double upright_h = length(area["h"]);
    const auto rotated = field.find("rotated");
    frame.rotated = rotated && rotated->boolean();
    frame.area = whole_rect(length(area["x"]), length(area["y"]), frame.rotated ? upright_h : upright_w,
                            frame.rotated ? upright_w : upright_h);
    const auto kept = field.find("spriteSourceSize");
    const Rect trimmed = kept ? read_rect(*kept) : Rect{};
    frame.trim = trimmed.origin();
    // Aseprite, the one tool that writes durations, counts its inner padding as part of the frame.
    const int padding = (frame.area.w - trimmed.w) / 2;
    if (kept && frame.duration && padding > 0 && frame.area.grown(-padding).size() == trimmed.size()) {
        frame.area = frame.area.grown(-padding);
    }
    const auto source = field.find("sourceSize");
    frame.box = source ? read_size(*source) : frame.upright_size();
}

} // namespace

void require(const Field& field, const SheetDraft::Fault& fault) {
    if (fault) {
        field.fail(*fault);
    }
}

Point read_point(const Field& field) {
    return {whole_pixels(place(field["x"])), whole_pixels(place(field["y"]))};
}

Size read_size(const Field& field) {
    return {whole_pixels(length(field["w"])), whole_pixels(length(field["h"]))};
}

Rect read_rect(const Field& field) {
    const Point corner = read_point(field);
    const Size size = read_size(field);
    return {corner.x, corner.y, size.w, size.h};
}

Rect read_stretch(const Field& field, Size box) {
    return checked_stretch(field, read_rect(field), box);
}

SheetFrame read_json_frame(std::string name, const Field& field) {
    SheetFrame frame{.name = std::move(name)};
    if (const auto duration = field.find("duration")) {
        frame.duration = std::max(whole_pixels(duration->number(0, max_frame_ms)), 1);
    }
    read_placing(field, frame);
    auto pivot = field.find("pivot");
    if (!pivot) {
        pivot = field.find("anchor");
    }
    if (pivot) {
        frame.pivot = pivot_in(frame.box, (*pivot)["x"].number(-max_pivot_reach, max_pivot_reach),
                               (*pivot)["y"].number(-max_pivot_reach, max_pivot_reach));
    }
    if (const auto centre = field.find("scale9Borders")) {
        frame.stretch = read_stretch(*centre, frame.box);
    } else if (const auto borders = field.find("borders")) {
        frame.stretch = read_borders(*borders, frame.box);
    }
    if (const auto triangles = field.find("triangles")) {
        require(*triangles, set_mesh(frame, flattened(field["verticesUV"], 2), flattened(*triangles, 3)));
    }
    return frame;
}

} // namespace fourcade
