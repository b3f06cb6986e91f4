#include "platform/audio_device.hpp"

#include "platform/audio_samples.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

constexpr int buffer_frames = 512;
constexpr int first_wait_ms = 1000;
constexpr int most_tries = 6;
constexpr int longest_wait_ms = first_wait_ms << most_tries;

} // namespace

AudioDevice::AudioDevice(Feed feed, void* listener) : feed_(feed), listener_(listener) {
    SDL_AddEventWatch(watch, this);
    open();
}

AudioDevice::~AudioDevice() {
    close();
    SDL_DelEventWatch(watch, this);
}

int AudioDevice::watch(void* self, SDL_Event* event) {
    AudioDevice& device = *static_cast<AudioDevice*>(self);
    if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) {
        device.plugged_in_ = true;
    }
    // A device that nobody has opened is number 0.
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 && event->adevice.which != 0) {
        device.lost_ = true;
    }
    return 0;
}

void AudioDevice::open() {
    // Starting afresh also finds a sound server that has restarted.
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    lost_ = false;
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = buffer_frames;
    wanted.callback = feed_;
    wanted.userdata = listener_;
    id_ = started_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (is_open()) {
        SDL_PauseAudioDevice(id_, 0);
    } else {
        fault_ = SDL_GetError();
    }
    // Starting announces the devices that were there already.
    plugged_in_ = false;
    ms_since_change_ = 0;
}

void AudioDevice::close() {
    if (is_open()) {
        SDL_CloseAudioDevice(std::exchange(id_, 0));
    }
}

std::optional<std::string> AudioDevice::step(int ms) {
    ms_since_change_ = std::min(ms_since_change_ + ms, longest_wait_ms);
    // A device that is plugged in earns a fresh round of tries, since it may not be ready at once.
    if (plugged_in_.exchange(false) && !is_open()) {
        tries_ = 0;
    }
    if (is_open() && lost_) {
        close();
        fault_ = "the device has gone";
        // One that fails each time it is opened must not be opened for ever.
        tries_ = ms_since_change_ == longest_wait_ms ? 0 : tries_;
        ms_since_change_ = 0;
    } else if (!is_open() && tries_ < most_tries && ms_since_change_ >= first_wait_ms << tries_) {
        ++tries_;
        open();
    }
    if (std::exchange(silence_told_, !is_open()) == !is_open()) {
        return std::nullopt;
    }
    return is_open() ? "sound is back" : "playing without sound: " + fault_;
}

} // namespace fourcade
