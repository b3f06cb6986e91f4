#include "anim/calm.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

/// In pixels.
constexpr double longest_plain_cut = 20;
constexpr int longest_fade_ms = 160;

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

Playing playing_of(const Step& step, const Action& action, const Actor& actor, const Comfort& comfort) {
    if (step.kind == Step::Kind::shake) {
        return comfort.shakes() ? Playing::as_written : Playing::cut;
    }
    if (!comfort.reduced_motion || !is_motion(step) ||
        (actor.essential && step.property == Property::position)) {
        return Playing::as_written;
    }
    // Scenery stays where it was put, and not where its first lap would have ended.
    if (action.endless() && step.property == Property::position) {
        return Playing::left_out;
    }
    if (step.duration == 0) {
        return Playing::as_written;
    }
    if (sets_motion(step) && is_on_the_way(step, action.once())) {
        return Playing::left_out;
    }
    const Numbers from = read(actor, step.property);
    if (step.property == Property::scale) {
        return (from[1] == 0) != (step.target[1] == 0) ? Playing::as_fade : Playing::cut;
    }
    const bool far = sets_motion(step) && step.property != Property::rotation &&
                     std::hypot(step.target[0] - from[0], step.target[1] - from[1]) >= longest_plain_cut;
    return far ? Playing::as_fade : Playing::cut;
}

void show_as_fade(const Tween& tween, Actor& shown) {
    const bool leaving = tween.step->property == Property::scale && tween.step->target[1] == 0;
    const int ms = std::min(tween.step->duration, longest_fade_ms);
    const float progress = std::min(static_cast<float>(tween.elapsed) / static_cast<float>(ms), 1.0F);
    write(shown, tween.step->property, leaving ? tween.from : tween.step->target);
    shown.opacity *= leaving ? 1 - progress : progress;
}

} // namespace fourcade
