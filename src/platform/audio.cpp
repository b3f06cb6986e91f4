#include "platform/audio.hpp"

#include "content/topmost.hpp"
#include "platform/audio_device.hpp"
#include "platform/audio_files.hpp"
#include "platform/audio_mixer.hpp"

#include <mutex>
#include <set>

namespace fourcade {

struct Audio::Output {
    Output(const AssetStack& stack, Problems& reports) : assets(stack), problems(reports) {}

    const AssetStack& assets;
    Problems& problems;
    std::map<std::string, Topmost<SoundClip>> effects;
    /// The effects that have been looked up since the assets last changed.
    std::set<std::string> current;
    std::string music;
    Topmost<MusicStream> piece;
    /// Guards the mixer, which the audio thread shares. Files are opened before it is taken.
    std::mutex mutex;
    Mixer mixer;
    /// Last, so that it stops asking for samples before anything else goes.
    std::optional<AudioDevice> device;

    static void feed(void* self, std::uint8_t* stream, int bytes) {
        Output& output = *static_cast<Output*>(self);
        const std::scoped_lock lock(output.mutex);
        output.mixer.render({reinterpret_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
    }

    template <class Made>
    bool choose(Topmost<Made>& sound, const std::string& stem, Made (*load)(const AssetFile&),
                Problems& faults) const {
        return sound.choose(versions_of(assets, stem, {".ogg", ".wav"}), faults, [&](const AssetFile& file) {
            if (sound.get()) {
                refuse_unfinished_sound(file);
            }
            return load(file);
        });
    }

    const SoundClip& effect(const std::string& name) {
        if (current.insert(name).second) {
            choose(effects[name], "sounds/" + name, load_effect, problems);
        }
        return effects[name].get();
    }

    void fade_to_piece() {
        const std::scoped_lock lock(mutex);
        mixer.cross_fade_to(piece.get());
    }
};

Audio::Audio(const AssetStack& assets, Problems& problems, bool muted) {
    if (muted) {
        return;
    }
    output_ = std::make_unique<Output>(assets, problems);
    // Silent until the settings are applied, which may be some buffers from now.
    set_volumes(0, 0);
    output_->device.emplace(Output::feed, output_.get());
}

Audio::~Audio() = default;

bool Audio::is_audible() const {
    return output_ && output_->device->is_open();
}

std::optional<std::string> Audio::step(int ms) {
    return output_ ? output_->device->step(ms) : std::nullopt;
}

void Audio::set_volumes(float music, float effects) {
    if (output_) {
        const std::scoped_lock lock(output_->mutex);
        output_->mixer.set_volumes(music, effects);
    }
}

void Audio::play(const SoundRequest& request) {
    // Effects would otherwise wait in the mixer, and all sound together when a device came.
    if (!is_audible()) {
        return;
    }
    if (const SoundClip& clip = output_->effect(request.name)) {
        const std::scoped_lock lock(output_->mutex);
        output_->mixer.play(clip, request.semitones, request.volume);
    }
}

void Audio::keep_music(const std::string& name) {
    if (!is_audible() || name.empty() || name == output_->music) {
        return;
    }
    output_->music = name;
    output_->piece = {};
    output_->choose(output_->piece, "music/" + name, open_music, output_->problems);
    output_->fade_to_piece();
}

void Audio::refresh(Problems& problems) {
    if (!output_) {
        return;
    }
    output_->current.clear();
    if (!output_->music.empty() &&
        output_->choose(output_->piece, "music/" + output_->music, open_music, problems)) {
        output_->fade_to_piece();
    }
}

void Audio::set_paused(bool paused) {
    if (output_) {
        const std::scoped_lock lock(output_->mutex);
        output_->mixer.set_paused(paused);
    }
}

} // namespace fourcade
