#pragma once

#include "core/geometry.hpp"

#include <cstdint>
#include <string>

namespace fourcade {

/// Whatever actions move: a sprite, a floating text, or (with neither) just numbers that a scene reads.
struct Actor {
    /// For actors that only carry numbers, where clearing a layer will not take them.
    static constexpr int unseen_layer = INT32_MIN;

    std::string sprite;
    /// Drawn centred and outlined, in the tint's colour.
    std::string text;
    Vec position;
    /// Added to the position, so that a shake or a bob never disturbs a move.
    Vec offset;
    Vec scale{1, 1};
    /// Degrees clockwise.
    float rotation = 0;
    float opacity = 1;
    Color tint;
    /// Free for the scene: a number that counts up, a reel's distance.
    double value = 0;
    /// How far through its sprite's frames, from 0 to 1. While negative, they loop by `age`.
    float phase = -1;
    /// Milliseconds since it took its sprite.
    std::int64_t age = 0;
    /// A scene draws each layer where it chooses.
    int layer = 0;
    bool flipped = false;
    bool large_text = false;
    /// Scenery that never ends: nobody waits for it.
    bool ambient = false;
    /// Its path and its frames tell the player something, so reduced motion leaves them alone.
    bool essential = false;
};

/// Never reused, so an id that outlives its actor names nothing. The default names nothing either.
enum class ActorId : std::uint64_t {};

} // namespace fourcade
