#include "stage/transition.hpp"

#include "anim/easing.hpp"

#include <algorithm>

namespace fourcade {
namespace {

Rect blended(Rect from, Rect to, float share) {
    const Point first = mix<Vec>(from.origin(), to.origin(), share).rounded();
    const Point last = mix(Vec(from.right(), from.bottom()), Vec(to.right(), to.bottom()), share).rounded();
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

Frame zoom(const DrawList& outer, const DrawList& inner, Rect portal, float depth) {
    const Rect hall_around_portal{-portal.x * screen.w / portal.w, -portal.y * screen.h / portal.h,
                                  screen.w * screen.w / portal.w, screen.h * screen.h / portal.h};
    // The outer scene darkens as it rushes past, or its lights would strobe.
    return {{&outer, blended(screen, hall_around_portal, depth), std::max(1 - 2.5F * depth, 0.0F)},
            {&inner, blended(portal, screen, depth), std::min(depth * 3, 1.0F)}};
}

/// The old picture goes only a little way as it fades: a whole screen swept past would strobe.
Frame slide(const DrawList& before, const DrawList& after, int direction, float progress) {
    constexpr float travel = 72;
    const float share = eased(Ease::out_cubic, progress);
    return {{&after}, {&before, screen.moved({direction * nearest(share * travel), 0}), 1 - share}};
}

} // namespace

int Transition::duration() const {
    switch (kind) {
    case Kind::cut: return 0;
    case Kind::dissolve: return 130;
    case Kind::forward:
    case Kind::backward: return 260;
    case Kind::zoom_in:
    case Kind::zoom_out: return 300;
    }
    return 0;
}

Frame Transition::compose(const DrawList& before, const DrawList& after, float progress) const {
    switch (kind) {
    case Kind::cut: break;
    case Kind::dissolve: return {{&after}, {&before, screen, 1 - progress}};
    case Kind::forward: return slide(before, after, -1, progress);
    case Kind::backward: return slide(before, after, 1, progress);
    case Kind::zoom_in: return zoom(before, after, portal, eased(Ease::in_out_quad, progress));
    case Kind::zoom_out: return zoom(after, before, portal, 1 - eased(Ease::in_out_quad, progress));
    }
    return {{&after}};
}

} // namespace fourcade
