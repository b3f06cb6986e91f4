// Effects and music. With no device every call does nothing, and nothing in the game
// ever waits on sound.
#pragma once

#include "stage/context.hpp"

#include <memory>

namespace fourcade {

class Audio {
public:
    /// `muted` does not even open a device.
    Audio(const AssetStack& assets, Problems& problems, bool muted);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Follows the device as it goes and comes. Returns a line for the log when it does.
    std::optional<std::string> step(int ms);

    /// From 0 to 1.
    void set_volumes(float music, float effects);
    void play(const SoundRequest& request);
    /// Call it each step with the piece that should be playing; a change is a cross-fade.
    void keep_music(const std::string& name);
    void set_paused(bool paused);
    /// After the assets have changed. New music fades in at once, and an effect is looked up when it next
    /// plays.
    void refresh(Problems& problems);

private:
    struct Output;

    bool is_audible() const;

    std::unique_ptr<Output> output_;
};

} // namespace fourcade
