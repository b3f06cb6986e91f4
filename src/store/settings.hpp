// The player's preferences: settings.json in the data folder, which a person may edit.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace fourcade {

struct Settings {
    static constexpr int max_volume = 10;

    bool fullscreen = false;
    bool scanlines = false;
    int music_volume = 8;
    int effects_volume = 8;
    bool shake = true;
    bool flashes = true;
    bool blood = true;
    bool hints = true;
    bool quick_spin = false;
    /// Their ids.
    std::set<std::string> hidden_games;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A missing file gives the defaults. So does a bad value, which adds a message to `faults`.
Settings load_settings(const std::string& data_folder, std::vector<std::string>& faults);
/// Keeps the keys that it does not know. A file with a fault is first copied to damaged/. Throws Error.
void save_settings(const std::string& data_folder, const Settings& settings);

} // namespace fourcade
