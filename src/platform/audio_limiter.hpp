// Keeps a mix from clipping. It looks one block ahead, so the gain slides down before a peak instead of
// flattening it, and sound that stays under the ceiling passes unchanged.
#pragma once

#include "platform/audio_samples.hpp"

namespace fourcade {

class Limiter {
public:
    /// -1 dBFS.
    static constexpr float ceiling = 0.89F;

    /// Takes the next block and gives back the one before it.
    SoundBlock pass(const SoundBlock& next);

private:
    SoundBlock held_{};
    float gain_ = 1;
};

} // namespace fourcade
