#include "platform/audio_limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fourcade {
namespace {

/// The share of the lost gain that each block wins back: most of it returns in a third of a second.
constexpr float recovery = 0.005F;

float safe_gain(const SoundBlock& block) {
    float peak = Limiter::ceiling;
    for (const Stereo& frame : block) {
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    return Limiter::ceiling / peak;
}

} // namespace

SoundBlock Limiter::pass(const SoundBlock& next) {
    SoundBlock block = std::exchange(held_, next);
    const float goal = std::min({gain_ + (1 - gain_) * recovery, safe_gain(block), safe_gain(next)});
    const float slope = (goal - gain_) / static_cast<float>(block.size());
    for (Stereo& frame : block) {
        gain_ += slope;
        frame = {frame.left * gain_, frame.right * gain_};
    }
    gain_ = goal;
    return block;
}

} // namespace fourcade
