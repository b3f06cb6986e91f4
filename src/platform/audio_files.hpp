// Sound files, at any rate and with any channels, as the mixer wants them. A file that cannot be read is an
// Error that names it.
#pragma once

#include "platform/audio_samples.hpp"

#include <string>

namespace fourcade {

/// Needs an open device. SDL2_mixer stalls the device while it decodes, so this is for short sounds only.
SoundClip load_effect(const std::string& path);
/// An Ogg Vorbis file, decoded as it plays and looped without a gap.
MusicStream open_music(const std::string& path);

} // namespace fourcade
