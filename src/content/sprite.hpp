// A sprite: one or more frames, each a rectangle of a sheet's image placed in a box.
#pragma once

#include "core/geometry.hpp"

#include <string>
#include <vector>

namespace fourcade {

/// An index into SpriteBook::images().
enum class ImageId : int {};

struct SheetImage {
    std::string file;
    /// As its sheet declares it; zero if the sheet does not say.
    Size size;
};

struct SpriteFrame {
    ImageId image{};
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

    int duration() const;
    /// Loops.
    const SpriteFrame& at_time(std::int64_t ms) const;
    /// From the first frame at 0 to the last at 1.
    const SpriteFrame& at_phase(float phase) const;
};

} // namespace fourcade
