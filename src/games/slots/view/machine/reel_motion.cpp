#include "games/slots/view/machine/reel_motion.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fourcade::slots {

namespace {

constexpr int first_arrival_ms = 1450;
constexpr int stagger_ms = 260;
constexpr int nudge_ms = 150;

struct Pace {
    /// A reel passes at least so many symbols, however short its strip.
    int symbols = 0;
    int first_arrival_ms = 0;
    int stagger_ms = 0;
};

constexpr Pace brisk_pace{18, 760, 210};
constexpr Pace quick_pace{6, 300, 70};

// The speed rises, holds, then falls to a crawl; these are shares of the travel time and of the top speed.
constexpr float run_up = 0.12F;
constexpr float braking = 0.3F;
constexpr float crawl = 0.25F;

/// In symbols, before damping.
constexpr float bounce_reach = 0.3F;

/// The area under that speed curve, from the start to the share `time` of the travel.
float covered(float time) {
    const float rising = std::min(time, run_up);
    const float falling = std::max(time - (1 - braking), 0.0F);
    return rising * rising / (2 * run_up) + (time - rising) - (1 - crawl) * falling * falling / (2 * braking);
}

/// Past the stop, back a little too far, and home.
float bounce(float time) {
    return bounce_reach * std::sin(2 * std::numbers::pi_v<float> * time) * (1 - time) * (1 - time);
}

} // namespace

float ReelMotion::position(float ms) const {
    const auto stop = static_cast<float>(from + distance);
    if (distance == 0 || ms >= rest_ms()) {
        return stop;
    }
    if (ms >= arrival_ms) {
        return stop + std::copysign(1.0F, distance) * bounce((ms - arrival_ms) / bounce_ms);
    }
    return from + distance * covered(std::max(ms, 0.0F) / arrival_ms) / covered(1);
}

ReelMotion spin_motion(int reel, int from, int to, int strip_length) {
    return {.from = from,
            .distance = whole_turns * strip_length + wrap(to - from, strip_length),
            .arrival_ms = first_arrival_ms + reel * stagger_ms};
}

ReelMotion brisk_motion(int order, int from, int to, int strip_length, bool quick) {
    const Pace pace = quick ? quick_pace : brisk_pace;
    return {.from = from,
            .distance = pace.symbols + wrap(to - from - pace.symbols, strip_length),
            .arrival_ms = pace.first_arrival_ms + order * pace.stagger_ms};
}

ReelMotion nudge_motion(int from, int step) {
    return {.from = from, .distance = step, .arrival_ms = nudge_ms};
}

} // namespace fourcade::slots
