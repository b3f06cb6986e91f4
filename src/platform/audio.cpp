#include "platform/audio.hpp"

#include "content/topmost.hpp"
#include "platform/audio_files.hpp"
#include "platform/audio_mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <mutex>
#include <set>

namespace fourcade {
namespace {

constexpr int buffer_frames = 512;

} // namespace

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

    static void feed(void* self, Uint8* stream, int bytes) {
        Output& output = *static_cast<Output*>(self);
        const std::scoped_lock lock(output.mutex);
        output.mixer.render({reinterpret_cast<Sint16*>(stream), bytes / sizeof(Sint16)});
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
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) != 0) {
        fault_ = SDL_GetError();
        return;
    }
    output_ = std::make_unique<Output>(assets, problems);
    // Silent until the settings are applied, which may be some buffers from now.
    set_volumes(0, 0);
    Mix_HookMusic(Output::feed, output_.get());
}

Audio::~Audio() {
    if (output_) {
        Mix_HookMusic(nullptr, nullptr);
        Mix_CloseAudio();
        Mix_Quit();
    }
}

void Audio::set_volumes(float music, float effects) {
    if (output_) {
        const std::scoped_lock lock(output_->mutex);
        output_->mixer.set_volumes(music, effects);
    }
}

void Audio::play(const SoundRequest& request) {
    if (!output_) {
        return;
    }
    if (const SoundClip& clip = output_->effect(request.name)) {
        const std::scoped_lock lock(output_->mutex);
        output_->mixer.play(clip, request.semitones, request.volume);
    }
}

void Audio::keep_music(const std::string& name) {
    if (!output_ || name.empty() || name == output_->music) {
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
