// Sound files, at any rate and with any channels, as the mixer wants them. A file that cannot be read is an
// Error that names it.
#pragma once

#include "content/asset_file.hpp"
#include "platform/audio_samples.hpp"

namespace fourcade {

/// An Ogg Vorbis or WAV file of at most two minutes, decoded whole.
SoundClip load_effect(const AssetFile& file);
/// An Ogg Vorbis or WAV file, decoded as it plays and looped without a gap.
MusicStream open_music(const AssetFile& file);
/// The two above play what there is of a file that is cut short. This throws for one.
void refuse_unfinished_sound(const AssetFile& file);

} // namespace fourcade
