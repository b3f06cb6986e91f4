// Actions are immutable descriptions of change over whole milliseconds, which a Timeline plays.
//
// A `_to` action reads its start value when it starts, ends exactly on its target, and takes its property
// over from whatever was changing it. A `_by` action adds its own increments, and so mixes with others.
// With no duration, either takes effect at once.
#pragma once

#include "anim/easing.hpp"
#include "core/geometry.hpp"

#include <array>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

namespace fourcade {

enum class Property { position, offset, scale, rotation, opacity, tint, value, phase };

/// Any property's value, padded with zeros.
using Numbers = std::array<double, 4>;

/// One leaf of an action, at its time from the action's start.
struct Step {
    enum class Kind { to, by, bezier, jump, shake, show, cue, sound, vanish };

    Kind kind = Kind::to;
    int start = 0;
    int duration = 0;
    Property property = Property::position;
    Ease ease = Ease::linear;
    Numbers target{};
    /// A bezier's two control points, or a jump's height, or a shake's reach.
    Numbers shape{};
    /// A sprite or a sound.
    std::string name;
    int cue = 0;
    int detail = 0;
};

/// Steps in order of their start.
struct Phrase {
    std::vector<Step> steps;
    int duration = 0;
};

class Action {
public:
    /// Does nothing, and takes no time.
    Action() : Action(Phrase{}) {}
    explicit Action(Phrase once, Phrase loop = {});

    const Phrase& once() const { return parts_->once; }
    /// Played again and again after `once`, if the action is endless.
    const Phrase& loop() const { return parts_->loop; }
    bool endless() const { return loop().duration > 0; }

private:
    struct Parts {
        Phrase once;
        Phrase loop;
    };
    std::shared_ptr<const Parts> parts_;
};

Action move_to(Vec position, int ms = 0, Ease ease = Ease::linear);
Action move_by(Vec distance, int ms = 0, Ease ease = Ease::linear);
Action offset_to(Vec offset, int ms = 0, Ease ease = Ease::linear);
Action scale_to(Vec scale, int ms = 0, Ease ease = Ease::linear);
Action scale_to(float scale, int ms = 0, Ease ease = Ease::linear);
/// Angles do not wrap: from 350, rotate_to(370) turns clockwise and rotate_to(10) the long way back.
Action rotate_to(float degrees, int ms = 0, Ease ease = Ease::linear);
Action rotate_by(float degrees, int ms = 0, Ease ease = Ease::linear);
Action fade_to(float opacity, int ms = 0, Ease ease = Ease::linear);
Action tint_to(Color tint, int ms = 0, Ease ease = Ease::linear);
Action value_to(double value, int ms = 0, Ease ease = Ease::linear);
Action value_by(double amount, int ms = 0, Ease ease = Ease::linear);
/// All three points are absolute. Speed follows the curve's parameter, not its length.
Action bezier_to(Vec first_control, Vec second_control, Vec end, int ms, Ease ease = Ease::linear);
/// A parabola that rises `height` above the straight line.
Action jump_to(Vec end, float height, int ms, Ease ease = Ease::linear);
/// Trembles the offset, dying away to zero.
Action shake(Vec reach, int ms);

/// Changes the sprite, whose frames then loop at their own pace.
Action show(std::string sprite);
/// Plays all of a sprite's frames once, however many it has, and stays on the last.
Action frames(std::string sprite, int ms);
Action wait(int ms);
/// Removes the actor, with all its actions.
Action vanish();
/// Hands the scene a Cue with this sound to play.
Action sound(std::string name, int semitones = 0);
Action cue(int what, int detail = 0);

template <class Enum>
Action cue(Enum what, int detail = 0) {
    return cue(static_cast<int>(what), detail);
}

/// One after another. Only the last may be endless.
Action seq(const std::vector<Action>& actions);
/// All at once, for as long as the longest. None may be endless.
Action par(const std::vector<Action>& actions);
Action repeat(int times, const Action& action);
/// The action must take some time.
Action forever(const Action& action);

} // namespace fourcade
