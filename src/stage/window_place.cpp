#include "stage/window_place.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace fourcade {
namespace {

constexpr int title_bar = 32;
/// As much of the title bar as it takes to drag the window.
constexpr int grip = 8;

bool is_in_view(Rect window, std::span<const Rect> screens) {
    const int right = window.right() - 1;
    const int bottom = window.bottom() - 1;
    const std::array corners{Point{window.x, window.y - grip}, Point{right, window.y - grip},
                             Point{window.x, bottom}, Point{right, bottom}};
    return std::ranges::all_of(corners, [screens](Point corner) {
        return std::ranges::any_of(screens, [corner](Rect one) { return one.contains(corner); });
    });
}

} // namespace

Rect below_title_bar(Rect usable) {
    return {usable.x, usable.y + title_bar, usable.w, std::max(usable.h - title_bar, 1)};
}

Rect brought_into_view(Rect window, std::span<const Rect> screens) {
    if (screens.empty() || is_in_view(window, screens)) {
        return window;
    }
    const auto share_of = [window](Rect one) {
        const Rect shared = window.intersection(one);
        return std::int64_t{shared.w} * shared.h;
    };
    const Rect home = *std::ranges::max_element(screens, {}, share_of);
    const Rect room = below_title_bar(home);
    const Size size{std::min(window.w, room.w), std::min(window.h, room.h)};
    if (share_of(home) == 0) {
        return Rect::around(room.centre(), size);
    }
    return {std::clamp(window.x, room.x, room.right() - size.w),
            std::clamp(window.y, room.y, room.bottom() - size.h), size.w, size.h};
}

std::optional<WindowPlace> PlaceWatcher::step(std::optional<WindowPlace> now) {
    steps_still_ = now == seen_ ? std::min(steps_still_ + 1, steps_to_settle) : 0;
    seen_ = now;
    return steps_still_ == steps_to_settle ? settle() : std::nullopt;
}

std::optional<WindowPlace> PlaceWatcher::settle() {
    if (!seen_) {
        return std::nullopt;
    }
    const WindowPlace place{seen_->maximised ? settled_.area : seen_->area, seen_->maximised};
    if (place == settled_) {
        return std::nullopt;
    }
    settled_ = place;
    return place;
}

bool FullscreenWatcher::has_switched(bool seen, bool asked_for) {
    looks_ = seen == settled_ ? 0 : looks_ + 1;
    if (looks_ < looks_to_settle) {
        return false;
    }
    settled_ = seen;
    looks_ = 0;
    return seen != asked_for;
}

} // namespace fourcade
