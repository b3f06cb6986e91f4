// A sprite: one or more frames, each a rectangle of an image placed in a box. All lengths are logical
// pixels, however fine the image is.
#pragma once

#include "core/geometry.hpp"

#include <memory>
#include <string>
#include <vector>

namespace fourcade {

struct SpriteImage;
/// Whoever holds one keeps the image alive, so a draw list outlasts a reload.
using SharedImage = std::shared_ptr<const SpriteImage>;

struct SpriteFrame {
    /// Null if the frame is known, but no file supplies it.
    SharedImage image;
    /// Where its pixels are in the image.
    Rect area;
    /// Its size before transparent margins were trimmed, and where `area` sits in that.
    Size box;
    Point trim;
    /// The point of the box that is placed, and turned about.
    Point pivot;
    /// The part of the box that stretches when it is drawn as a panel.
    Rect stretch;
    int duration = 0;
};

struct Sprite {
    /// At least one.
    std::vector<SpriteFrame> frames;
    /// It is one frame of an animation.
    bool is_part = false;

    int duration() const;
    /// Loops.
    const SpriteFrame& at_time(std::int64_t ms) const;
    /// From the first frame at 0 to the last at 1.
    const SpriteFrame& at_phase(float phase) const;
};

} // namespace fourcade
