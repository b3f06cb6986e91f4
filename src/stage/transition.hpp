// How one picture gives way to the next. A transition is only for the eye: the new scene runs and takes
// input from its first step, while the old one is a still.
#pragma once

#include "stage/draw_list.hpp"

namespace fourcade {

struct Transition {
    enum class Kind { cut, dissolve, forward, backward, zoom_in, zoom_out };

    Kind kind = Kind::cut;
    /// For a zoom: where the inner scene lies in the outer one.
    Rect portal = screen;

    int duration() const;
    Frame compose(const DrawList& before, const DrawList& after, float progress) const;
};

} // namespace fourcade
