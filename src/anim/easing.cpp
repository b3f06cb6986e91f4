#include "anim/easing.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace fourcade {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

float quad(float t) {
    return t * t;
}

float cubic(float t) {
    return t * t * t;
}

float sine(float t) {
    return 1 - std::cos(t * pi / 2);
}

float back(float t) {
    constexpr float tenth_overshoot = 1.70158F;
    return t * t * (t + tenth_overshoot * (t - 1));
}

/// A ball that keeps half its speed at each bounce, played backwards.
float bounce(float t) {
    constexpr float whole_time = 2.75F;
    float time = (1 - t) * whole_time + 1;
    float half_flight = 1;
    while (time > 2 * half_flight && half_flight > 0.2F) {
        time -= 2 * half_flight;
        half_flight /= 2;
    }
    return time * (2 * half_flight - time);
}

float elastic(float t) {
    constexpr float swings = 3.25F;
    return std::exp2(10 * (t - 1)) * std::cos((1 - t) * swings * 2 * pi);
}

} // namespace

float eased(Ease ease, float progress) {
    if (progress <= 0 || progress >= 1) {
        return progress <= 0 ? 0 : 1;
    }
    if (ease == Ease::linear) {
        return progress;
    }
    // Ease lists each curve three times: in, out, and in then out.
    constexpr std::array curves{quad, cubic, sine, back, bounce, elastic};
    const int index = static_cast<int>(ease) - 1;
    const auto curve = curves[index / 3];
    switch (index % 3) {
    case 0: return curve(progress);
    case 1: return 1 - curve(1 - progress);
    default: return progress < 0.5F ? curve(2 * progress) / 2 : 1 - curve(2 - 2 * progress) / 2;
    }
}

} // namespace fourcade
