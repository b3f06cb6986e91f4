// A frame as plain data, in logical pixels: what scenes hand to the platform. It holds no texture, so it
// survives a renderer reset and can be drawn again after its scene is gone.
#pragma once

#include "content/sprite.hpp"
#include "stage/text.hpp"
#include "stage/viewport.hpp"

namespace fourcade {

struct Draw {
    enum class Kind { fill, image, text };

    Kind kind = Kind::fill;
    /// Never empty: SDL versions disagree on what an empty clip means.
    Rect clip;
    /// For text, its line.
    Rect target;
    Color color;

    /// Null for a placeholder.
    SharedImage image;
    Rect source;
    float degrees = 0;
    /// Relative to the target.
    Point turn_about;
    bool flipped = false;
    bool additive = false;

    std::string text;
    TextStyle style;

    /// These two are for stage/misfits.hpp alone. The whole of the panel that this is a piece of, or the box
    /// of the paragraph that this is a line of; otherwise empty.
    Rect whole;
    /// A label that lost its end.
    bool cut = false;
};

using DrawList = std::vector<Draw>;

/// A whole screen's drawing, placed and faded as one picture.
struct Layer {
    const DrawList* list = nullptr;
    Rect target = screen;
    float opacity = 1;
};

using Frame = std::vector<Layer>;

} // namespace fourcade
