// The system's default sound device, which is opened again when it comes back. SDL's audio thread asks
// `feed` for samples while it is open.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

union SDL_Event;

namespace fourcade {

class AudioDevice {
public:
    using Feed = void (*)(void* listener, std::uint8_t* stream, int bytes);

    AudioDevice(Feed feed, void* listener);
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    bool is_open() const { return id_ != 0; }
    /// Without a device it tries again when one is plugged in, and for a minute at growing intervals, since a
    /// sound server that restarts tells nobody. Returns a line for the log when sound has gone or come.
    std::optional<std::string> step(int ms);

private:
    static int watch(void* self, SDL_Event* event);
    void open();
    void close();

    Feed feed_;
    void* listener_;
    bool started_ = false;
    std::uint32_t id_ = 0;
    /// Why the last try failed.
    std::string fault_;
    bool silence_told_ = false;
    int tries_ = 0;
    int ms_since_change_ = 0;
    /// Set on whichever thread SDL finds out.
    std::atomic<bool> lost_ = false;
    std::atomic<bool> plugged_in_ = false;
};

} // namespace fourcade
