#pragma once

#include "stage/scene.hpp"

namespace fourcade {

/// For a scene that has just replaced most of its own picture, as with another tab. The curtain counts that
/// as a change of scene, so that mashing the key cannot make a strobe.
inline void note_page_turn(Scene& scene, Transition transition = {}) {
    scene.open(nullptr, transition);
}

} // namespace fourcade
