#include "content/sprite.hpp"

#include <algorithm>

namespace fourcade {

int Sprite::duration() const {
    // Thousands of frames of ten minutes each would not fit.
    std::int64_t total = 0;
    for (const SpriteFrame& frame : frames) {
        total += frame.duration;
    }
    return static_cast<int>(std::min<std::int64_t>(total, 1 << 30));
}

const SpriteFrame& Sprite::at_time(std::int64_t ms) const {
    std::int64_t left = wrap<std::int64_t>(ms, duration());
    for (const SpriteFrame& frame : frames) {
        left -= frame.duration;
        if (left < 0) {
            return frame;
        }
    }
    return frames.back();
}

const SpriteFrame& Sprite::at_phase(float phase) const {
    const int whole = duration();
    return at_time(std::clamp(static_cast<int>(phase * static_cast<float>(whole)), 0, whole - 1));
}

} // namespace fourcade
