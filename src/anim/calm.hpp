// What becomes of each step of an action under the player's comfort settings.
#pragma once

#include "anim/comfort.hpp"
#include "anim/tween.hpp"

namespace fourcade {

enum class Playing { as_written, left_out, cut, as_fade };

/// For a step of `action` that is about to start on `actor`.
Playing playing_of(const Step& step, const Action& action, const Actor& actor, const Comfort& comfort);
/// Puts an actor where the tween will leave it, fading in; or if it shrinks to nothing, as it was, fading
/// out.
void show_as_fade(const Tween& tween, Actor& shown);

} // namespace fourcade
