// All that a scene may use: content to read, and requests to leave for the loop.
#pragma once

#include "anim/comfort.hpp"
#include "content/sprite_book.hpp"
#include "content/strings.hpp"
#include "core/random.hpp"
#include "stage/bindings.hpp"
#include "stage/flash_limiter.hpp"
#include "stage/text.hpp"

#include <functional>

namespace fourcade {

struct SoundRequest {
    std::string name;
    int semitones = 0;
    float volume = 1;
};

/// The desktop's. Without a desktop it is always empty.
struct Clipboard {
    std::function<std::string()> read = [] { return std::string(); };
    std::function<void(const std::string&)> write = [](const std::string& /*text*/) {};
};

struct Context {
    const AssetStack& assets;
    const SpriteBook& sprites;
    const Strings& strings;
    TextMetrics& metrics;
    Problems& problems;
    /// What is printed on the key at a position, on the player's layout.
    std::function<std::string(std::string_view)> key_label;

    /// For looks alone; rules have their own.
    Random random;
    /// The one used last, which prompts should show.
    Device device = Device::mouse;
    std::optional<Point> pointer;
    /// The mouse in use is really a finger.
    bool touch = false;
    /// Those plugged in, by number, and the number of the one used last.
    std::vector<Pad> pads;
    int pad = 0;
    Bindings bindings;
    /// Hears of each control that is drawn, and the name it is shown under. Only a script listens.
    std::function<void(Control, const std::string&)> on_prompt;
    Comfort comfort;
    FlashLimiter flash_limiter;
    /// Under a script. A scene then waits for a worker's answer at the step when it is due, so that a slow
    /// machine plays the same game as a fast one.
    bool lockstep = false;
    Clipboard clipboard;

    std::vector<SoundRequest> sounds;
    bool quit = false;

    /// Whatever flashes when something happens asks here first, once for each flash.
    bool may_flash(Rect area) { return comfort.flashes && flash_limiter.admit(area); }
};

} // namespace fourcade
