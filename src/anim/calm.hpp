// What becomes of each step of an action under the player's comfort settings.
#pragma once

#include "anim/comfort.hpp"
#include "anim/tween.hpp"

namespace fourcade {

enum class Playing { as_written, left_out, cut, as_fade };

/// For a step of `action` that is about to start on `actor`, from its loop if `looping`.
Playing playing_of(const Step& step, const Action& action, bool looping, const Actor& actor,
                   const Comfort& comfort);
/// Gives an actor that grows from nothing, or shrinks to it, its full size and that share of its opacity.
void fade_in_place_of_scaling(const Tween& tween, Actor& shown);

} // namespace fourcade
