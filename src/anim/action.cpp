#include "anim/action.hpp"

#include <algorithm>
#include <stdexcept>

namespace fourcade {
namespace {

using Kind = Step::Kind;

Action leaf(Step step) {
    if (step.duration < 0) {
        throw std::logic_error("an action with a negative duration");
    }
    const int duration = step.duration;
    return Action({{std::move(step)}, duration});
}

Action change(Kind kind, Property property, Numbers target, int ms, Ease ease, Numbers shape = {}) {
    return leaf(
        {.kind = kind, .duration = ms, .property = property, .ease = ease, .target = target, .shape = shape});
}

Numbers numbers(Vec vec) {
    return {vec.x, vec.y};
}

void add_at(int start, const Phrase& part, Phrase& whole) {
    for (const Step& step : part.steps) {
        whole.steps.emplace_back(step).start += start;
    }
    whole.duration = std::max(whole.duration, start + part.duration);
}

void require_finite(const Action& action) {
    if (action.endless()) {
        throw std::logic_error("forever must stand alone, or last in a seq");
    }
}

} // namespace

Action::Action(Phrase once, Phrase loop)
    : parts_(std::make_shared<const Parts>(Parts{std::move(once), std::move(loop)})) {}

Action move_to(Vec position, int ms, Ease ease) {
    return change(Kind::to, Property::position, numbers(position), ms, ease);
}

Action move_by(Vec distance, int ms, Ease ease) {
    return change(Kind::by, Property::position, numbers(distance), ms, ease);
}

Action offset_to(Vec offset, int ms, Ease ease) {
    return change(Kind::to, Property::offset, numbers(offset), ms, ease);
}

Action scale_to(Vec scale, int ms, Ease ease) {
    return change(Kind::to, Property::scale, numbers(scale), ms, ease);
}

Action scale_to(float scale, int ms, Ease ease) {
    return scale_to(Vec(scale, scale), ms, ease);
}

Action rotate_to(float degrees, int ms, Ease ease) {
    return change(Kind::to, Property::rotation, {degrees}, ms, ease);
}

Action rotate_by(float degrees, int ms, Ease ease) {
    return change(Kind::by, Property::rotation, {degrees}, ms, ease);
}

Action fade_to(float opacity, int ms, Ease ease) {
    return change(Kind::to, Property::opacity, {opacity}, ms, ease);
}

Action tint_to(Color tint, int ms, Ease ease) {
    return change(Kind::to, Property::tint, {tint.r * 1.0, tint.g * 1.0, tint.b * 1.0, tint.a * 1.0}, ms,
                  ease);
}

Action value_to(double value, int ms, Ease ease) {
    return change(Kind::to, Property::value, {value}, ms, ease);
}

Action value_by(double amount, int ms, Ease ease) {
    return change(Kind::by, Property::value, {amount}, ms, ease);
}

Action bezier_to(Vec first_control, Vec second_control, Vec end, int ms, Ease ease) {
    return change(Kind::bezier, Property::position, numbers(end), ms, ease,
                  {first_control.x, first_control.y, second_control.x, second_control.y});
}

Action jump_to(Vec end, float height, int ms, Ease ease) {
    return change(Kind::jump, Property::position, numbers(end), ms, ease, {height});
}

Action shake(Vec reach, int ms) {
    return change(Kind::shake, Property::offset, {}, ms, Ease::linear, numbers(reach));
}

Action show(std::string sprite) {
    return leaf({.kind = Kind::show, .property = Property::phase, .name = std::move(sprite)});
}

Action frames(std::string sprite, int ms) {
    return seq({show(std::move(sprite)), change(Kind::to, Property::phase, {0}, 0, Ease::linear),
                change(Kind::to, Property::phase, {1}, ms, Ease::linear)});
}

Action wait(int ms) {
    return Action({{}, std::max(ms, 0)});
}

Action vanish() {
    return leaf({.kind = Kind::vanish});
}

Action sound(std::string name, int semitones) {
    return leaf({.kind = Kind::sound, .name = std::move(name), .detail = semitones});
}

Action cue(int what, int detail) {
    return leaf({.kind = Kind::cue, .cue = what, .detail = detail});
}

Action seq(const std::vector<Action>& actions) {
    Phrase whole;
    for (const Action& action : actions) {
        if (&action != &actions.back()) {
            require_finite(action);
        }
        add_at(whole.duration, action.once(), whole);
    }
    return Action(std::move(whole), actions.empty() ? Phrase{} : actions.back().loop());
}

Action par(const std::vector<Action>& actions) {
    Phrase whole;
    for (const Action& action : actions) {
        require_finite(action);
        add_at(0, action.once(), whole);
    }
    std::stable_sort(whole.steps.begin(), whole.steps.end(),
                     [](const Step& a, const Step& b) { return a.start < b.start; });
    return Action(std::move(whole));
}

Action repeat(int times, const Action& action) {
    require_finite(action);
    return seq(std::vector<Action>(std::max(times, 0), action));
}

Action forever(const Action& action) {
    require_finite(action);
    if (action.once().duration == 0) {
        throw std::logic_error("forever needs an action that takes time");
    }
    return Action({}, action.once());
}

} // namespace fourcade
