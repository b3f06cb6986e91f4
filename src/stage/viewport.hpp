// Where the logical screen lies in the window: the one mapping, both for drawing and for the pointer.
#pragma once

#include "core/display.hpp"

#include <optional>

namespace fourcade {

inline constexpr Rect screen{0, 0, 640, 360};

struct Viewport {
    /// The window in the units of pointer events, and in pixels. They differ on a dense display.
    Size points;
    Size pixels;
    Scaling scaling = Scaling::fitted;

    /// In pixels: as large as the scaling allows, and centred.
    Rect picture() const;
    /// The whole factor to enlarge by before smoothing to the picture's size.
    int enlargement() const;
    /// The canvas's pixels a side for a logical one, for art of this density. It divides the enlargement, so
    /// that ordinary pixels stay square.
    int canvas_scale(int density) const;
    /// Nothing for a point in the letterbox or beyond.
    std::optional<Point> to_logical(Point window_point) const;
    Point to_window(Point logical) const;
};

/// The largest whole multiple of the screen that fits in `room`, and at least the screen.
Size first_window_size(Size room);

} // namespace fourcade
