// Sound as the mixer handles it: stereo frames at one rate, with full scale at 1.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

namespace fourcade {

inline constexpr int sample_rate = 44100;

constexpr int frames_in(int ms) {
    return static_cast<int>(static_cast<long long>(ms) * sample_rate / 1000);
}

struct Stereo {
    float left = 0;
    float right = 0;
};

/// The unit of mixing: about 1.5 ms.
using SoundBlock = std::array<Stereo, 64>;
/// A whole effect, decoded.
using SoundClip = std::shared_ptr<const std::vector<Stereo>>;
/// Each call fills a block with what comes next, without end. It runs on the audio thread.
using MusicStream = std::function<void(SoundBlock&)>;

} // namespace fourcade
