#include "stage/widget.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace fourcade {
namespace {

Rect transposed(Rect rect) {
    return {rect.y, rect.x, rect.h, rect.w};
}

/// How far `to` is from `from` going right (or left, if `sign` is -1), or INT_MAX if it is not that way.
/// Being off to the side costs more than being far, so the focus keeps to its row.
int effort(Rect from, Rect to, int sign) {
    const int ahead = (to.centre().x - from.centre().x) * sign;
    const int gap = sign > 0 ? to.x - from.right() : from.x - to.right();
    if (ahead <= 0 || gap < -std::min(from.w, to.w) / 2) {
        return INT_MAX;
    }
    const int aside = std::max({to.y - from.bottom() + 1, from.y - to.bottom() + 1, 0});
    return 8 * (std::max(gap, 0) + 3 * aside) + std::abs(to.centre().y - from.centre().y);
}

} // namespace

const Widget* widget_at(const Widgets& widgets, Point point) {
    const auto found = std::find_if(widgets.rbegin(), widgets.rend(),
                                    [point](const Widget& widget) { return widget.rect.contains(point); });
    return found == widgets.rend() ? nullptr : &*found;
}

const Widget* find_widget(const Widgets& widgets, std::string_view id) {
    const auto found =
        std::find_if(widgets.begin(), widgets.end(), [id](const Widget& widget) { return widget.id == id; });
    return found == widgets.end() ? nullptr : &*found;
}

const Widget* neighbour(const Widgets& widgets, const Widget& from, Point direction) {
    const Widget* best = nullptr;
    int least = INT_MAX;
    for (const Widget& widget : widgets) {
        const int cost = direction.x != 0
                             ? effort(from.rect, widget.rect, direction.x)
                             : effort(transposed(from.rect), transposed(widget.rect), direction.y);
        if (widget.focusable && cost < least) {
            least = cost;
            best = &widget;
        }
    }
    return best;
}

Rect slider_track(const Widget& slider) {
    constexpr Size size{90, 8};
    return {slider.rect.right() - size.w - 14, slider.rect.centre().y - size.h / 2 - 1, size.w, size.h};
}

Rect choice_arrow(const Widget& choice, int direction) {
    constexpr int width = 20;
    constexpr int between = 100;
    const int right = choice.rect.right() - width - 6;
    return {direction < 0 ? right - between - width : right, choice.rect.y, width, choice.rect.h - 2};
}

} // namespace fourcade
