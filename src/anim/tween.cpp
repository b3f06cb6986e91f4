#include "anim/tween.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

std::uint8_t channel(double value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

double bezier(double a, double b, double c, double d, double t) {
    const double u = 1 - t;
    return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
}

Numbers on_the_way(const Step& step, const Numbers& from, int elapsed) {
    const double progress = static_cast<double>(elapsed) / step.duration;
    const double t = step.ease == Ease::linear ? progress : eased(step.ease, static_cast<float>(progress));
    if (step.kind == Step::Kind::bezier) {
        return {bezier(from[0], step.shape[0], step.shape[2], step.target[0], t),
                bezier(from[1], step.shape[1], step.shape[3], step.target[1], t)};
    }
    if (step.kind == Step::Kind::shake) {
        // Two unrelated rates, so that it trembles and does not swing along a line.
        return {step.shape[0] * (1 - t) * std::sin(elapsed * 0.07),
                step.shape[1] * (1 - t) * std::sin(elapsed * 0.11)};
    }
    Numbers value;
    for (std::size_t i = 0; i < value.size(); ++i) {
        value[i] = from[i] + (step.target[i] - from[i]) * t;
    }
    if (step.kind == Step::Kind::jump) {
        value[1] -= 4 * step.shape[0] * t * (1 - t);
    }
    return value;
}

} // namespace

Numbers read(const Actor& actor, Property property) {
    switch (property) {
    case Property::position: return {actor.position.x, actor.position.y};
    case Property::offset: return {actor.offset.x, actor.offset.y};
    case Property::scale: return {actor.scale.x, actor.scale.y};
    case Property::rotation: return {actor.rotation};
    case Property::opacity: return {actor.opacity};
    case Property::tint:
        return {actor.tint.r * 1.0, actor.tint.g * 1.0, actor.tint.b * 1.0, actor.tint.a * 1.0};
    case Property::value: return {actor.value};
    case Property::phase: return {actor.phase};
    }
    return {};
}

void write(Actor& actor, Property property, const Numbers& value) {
    switch (property) {
    case Property::position: actor.position = {value[0], value[1]}; break;
    case Property::offset: actor.offset = {value[0], value[1]}; break;
    case Property::scale: actor.scale = {value[0], value[1]}; break;
    case Property::rotation: actor.rotation = static_cast<float>(value[0]); break;
    case Property::opacity: actor.opacity = static_cast<float>(std::clamp(value[0], 0.0, 1.0)); break;
    case Property::tint:
        actor.tint = {channel(value[0]), channel(value[1]), channel(value[2]), channel(value[3])};
        break;
    case Property::value: actor.value = value[0]; break;
    case Property::phase: actor.phase = static_cast<float>(value[0]); break;
    }
}

Numbers Tween::sample() const {
    Numbers value = remaining() == 0 ? step->target : on_the_way(*step, from, elapsed);
    for (std::size_t i = 0; i < value.size(); ++i) {
        value[i] += drift[i];
    }
    return value;
}

} // namespace fourcade
