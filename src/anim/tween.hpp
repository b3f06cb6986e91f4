// One step of an action while it is under way: the arithmetic, apart from the timeline's scheduling.
#pragma once

#include "anim/action.hpp"
#include "anim/actor.hpp"

namespace fourcade {

Numbers read(const Actor& actor, Property property);
/// Clamps opacity and tint, since an easing may overshoot.
void write(Actor& actor, Property property, const Numbers& value);

struct Tween {
    /// Points into `action`, which keeps it alive.
    const Step* step = nullptr;
    Action action;
    Numbers from{};
    /// What `_by` actions have added meanwhile, which this one must not undo.
    Numbers drift{};
    int elapsed = 0;
    /// It is drawn as a change of opacity.
    bool as_fade = false;

    bool adds() const { return step->kind == Step::Kind::by; }
    int remaining() const { return step->duration - elapsed; }
    /// The property's value now, or for a `_by` the amount added so far.
    Numbers sample() const;
};

} // namespace fourcade
