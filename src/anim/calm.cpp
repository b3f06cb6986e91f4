#include "anim/calm.hpp"

#include <algorithm>

namespace fourcade {
namespace {

bool is_motion(const Step& step) {
    return step.property == Property::position || step.property == Property::offset ||
           step.property == Property::scale || step.property == Property::rotation;
}

bool sets_motion(const Step& step) {
    return is_motion(step) &&
           (step.kind == Step::Kind::to || step.kind == Step::Kind::bezier || step.kind == Step::Kind::jump);
}

/// Whether another step takes the property on from where this one ends, as a hop's fall follows its rise.
bool is_on_the_way(const Step& step, const Phrase& phrase) {
    return std::any_of(&step + 1, phrase.steps.data() + phrase.steps.size(), [&](const Step& next) {
        return sets_motion(next) && next.property == step.property &&
               next.start == step.start + step.duration;
    });
}

} // namespace

Playing playing_of(const Step& step, const Action& action, bool looping, const Actor& actor,
                   const Comfort& comfort) {
    if (step.kind == Step::Kind::shake) {
        return comfort.shakes() ? Playing::as_written : Playing::cut;
    }
    if (!comfort.reduced_motion || step.kind == Step::Kind::show ||
        (actor.essential && step.property == Property::position)) {
        return Playing::as_written;
    }
    if (looping || (action.endless() && step.property == Property::position)) {
        return Playing::left_out;
    }
    if (!is_motion(step) || step.duration == 0) {
        return Playing::as_written;
    }
    if (sets_motion(step) && is_on_the_way(step, action.once())) {
        return Playing::left_out;
    }
    const bool comes_or_goes = (actor.scale.y == 0) != (step.target[1] == 0);
    return step.property == Property::scale && comes_or_goes ? Playing::as_fade : Playing::cut;
}

void fade_in_place_of_scaling(const Tween& tween, Actor& shown) {
    const bool growing = tween.from[1] == 0;
    const float progress = static_cast<float>(tween.elapsed) / static_cast<float>(tween.step->duration);
    write(shown, Property::scale, growing ? tween.step->target : tween.from);
    shown.opacity *= growing ? progress : 1 - progress;
}

} // namespace fourcade
