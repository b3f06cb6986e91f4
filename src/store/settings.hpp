// The player's preferences. settings_file.hpp keeps them.
#pragma once

#include "core/display.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace fourcade {

struct Settings {
    static constexpr int max_volume = 10;
    /// From a control's name to SDL's names for what works it. Holds only what differs from the defaults.
    using Rebound = std::map<std::string, std::vector<std::string>>;

    bool fullscreen = false;
    Scaling scaling = Scaling::fitted;
    bool vsync = true;
    Filter filter = Filter::sharp;
    int music_volume = 8;
    int effects_volume = 8;
    bool reduced_motion = false;
    bool shake = true;
    bool flashes = true;
    bool blood = true;
    /// A language's code, or "auto" to follow the system.
    std::string language = "auto";
    bool hints = true;
    bool quick_spin = false;
    /// Their ids.
    std::set<std::string> hidden_games;
    Rebound keys;
    Rebound pad_buttons;
    /// Nothing until the window has been moved or resized.
    std::optional<WindowPlace> window;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace fourcade
