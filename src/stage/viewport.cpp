#include "stage/viewport.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// Which of `to` equal parts holds the middle of the part `index` of `from`.
int rescaled(int index, int from, int to) {
    return static_cast<int>(
        floor_div((2 * std::int64_t{index} + 1) * to, 2 * std::int64_t{std::max(from, 1)}));
}

} // namespace

Rect Viewport::picture() const {
    const bool wide = pixels.w * screen.h > pixels.h * screen.w;
    const Size fitted = wide ? Size{pixels.h * screen.w / screen.h, pixels.h}
                             : Size{pixels.w, pixels.w * screen.h / screen.w};
    // A window smaller than the screen has no whole multiple, and must still show all of it.
    const Size size = scaling == Scaling::whole && fitted.h >= screen.h ? first_window_size(pixels) : fitted;
    return {(pixels.w - size.w) / 2, (pixels.h - size.h) / 2, size.w, size.h};
}

int Viewport::enlargement() const {
    return std::max(picture().h / screen.h, 1);
}

int Viewport::canvas_scale(int density) const {
    int scale = std::clamp(density, 1, enlargement());
    while (enlargement() % scale != 0) {
        ++scale;
    }
    return scale;
}

std::optional<Point> Viewport::to_logical(Point window_point) const {
    const Point pixel{rescaled(window_point.x, points.w, pixels.w),
                      rescaled(window_point.y, points.h, pixels.h)};
    const Rect area = picture();
    if (!area.contains(pixel)) {
        return std::nullopt;
    }
    return Point{rescaled(pixel.x - area.x, area.w, screen.w), rescaled(pixel.y - area.y, area.h, screen.h)};
}

Point Viewport::to_window(Point logical) const {
    const Rect area = picture();
    return {rescaled(area.x + rescaled(logical.x, screen.w, area.w), pixels.w, points.w),
            rescaled(area.y + rescaled(logical.y, screen.h, area.h), pixels.h, points.h)};
}

Size first_window_size(Size room) {
    const int multiple = std::max(std::min(room.w / screen.w, room.h / screen.h), 1);
    return {screen.w * multiple, screen.h * multiple};
}

} // namespace fourcade
