// What the readers of the sheet formats share. Each fills in a draft, which enforces the limits of
// content/sheet.hpp as it grows.
#pragma once

#include "content/image_header.hpp"
#include "content/sheet.hpp"

#include <span>

namespace fourcade {

/// No number in a sheet may be further from zero.
inline constexpr double max_sheet_number = max_image_side;
/// A pivot may lie outside its box, by so many times the box's size.
inline constexpr double max_pivot_reach = 1000;
inline constexpr double max_sheet_scale = 64;

class SheetDraft {
public:
    /// These return why the item cannot be added, or nothing if it was; the reader knows the place to blame.
    using Fault = std::optional<std::string>;

    [[nodiscard]] Fault add_page(SheetPage page);
    /// To the last page. A box of no size becomes that of the pixels.
    [[nodiscard]] Fault add_frame(SheetFrame frame);
    /// Of the last frame.
    [[nodiscard]] Fault add_alias(std::string name);
    [[nodiscard]] Fault add_slice(SheetFrame slice);
    [[nodiscard]] Fault add_animation(SheetAnimation animation);

    /// For a packer that gives every frame the centre unless told otherwise: if all from this one on have it,
    /// nobody chose it.
    void drop_default_pivots(std::size_t first_frame = 0);

    Sheet sheet;

private:
    std::size_t animated_frames_ = 0;
};

SheetDraft::Fault sprite_name_fault(std::string_view name);

/// To whole pixels. A scaled export has fractions, and rounding edges rather than lengths keeps neighbours
/// apart.
Rect whole_rect(double x, double y, double w, double h);
int whole_pixels(double length);
/// From fractions of the box, y down.
Point pivot_in(Size box, double across, double down);
/// `corners` is x, y, x, y and so on, on the page; each three `indices` are a triangle.
[[nodiscard]] SheetDraft::Fault set_mesh(SheetFrame& frame, std::span<const double> corners,
                                         std::span<const double> indices);

} // namespace fourcade
