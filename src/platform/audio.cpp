#include "platform/audio.hpp"

#include "content/asset_stack.hpp"
#include "content/problems.hpp"
#include "platform/audio_files.hpp"
#include "platform/audio_mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <mutex>

namespace fourcade {
namespace {

constexpr int buffer_frames = 512;

} // namespace

struct Audio::Output {
    Output(const AssetStack& stack, Problems& reports) : assets(stack), problems(reports) {}

    const AssetStack& assets;
    Problems& problems;
    /// Null for a file that could not be read.
    std::map<std::string, SoundClip> effects;
    std::string music;
    /// Guards the mixer, which the audio thread shares. Files are opened before it is taken.
    std::mutex mutex;
    Mixer mixer;

    static void feed(void* self, Uint8* stream, int bytes) {
        Output& output = *static_cast<Output*>(self);
        const std::scoped_lock lock(output.mutex);
        output.mixer.render({reinterpret_cast<Sint16*>(stream), bytes / sizeof(Sint16)});
    }

    const SoundClip& effect(const std::string& name) {
        const auto [place, is_new] = effects.try_emplace(name);
        SoundClip& clip = place->second;
        if (is_new) {
            problems.attempt([&] { clip = load_effect(assets.locate("sounds/" + name + ".ogg")); });
        }
        return clip;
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
    Mix_Init(MIX_INIT_OGG);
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
    MusicStream piece;
    output_->problems.attempt([&] { piece = open_music(output_->assets.locate("music/" + name + ".ogg")); });
    const std::scoped_lock lock(output_->mutex);
    output_->mixer.cross_fade_to(std::move(piece));
}

void Audio::set_paused(bool paused) {
    if (output_) {
        const std::scoped_lock lock(output_->mutex);
        output_->mixer.set_paused(paused);
    }
}

} // namespace fourcade
