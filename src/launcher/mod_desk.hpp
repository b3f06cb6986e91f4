// What the Mods screen works with. All that it changes is on the disk, where the program's watcher finds it.
#pragma once

#include "content/mod_library.hpp"
#include "shell/arcade.hpp"

namespace fourcade {

struct ModDesk {
    ModLibrary library;
    /// Every problem of the mod at a path, over the mods beneath it. It runs on a worker...
    std::function<std::vector<std::string>(const AssetStack& beneath, const std::string& path)> check;
    /// ...and so leaves the fonts to this.
    std::function<std::vector<std::string>(const std::string& path)> check_fonts;
    /// Fills a new folder, or throws Error. It runs on a worker.
    std::function<void(const std::string& folder)> write_starter;
    /// Deletes a folder's unchanged pictures and counts them, or throws Error. It runs on a worker.
    std::function<int(const std::string& folder)> trim_starter;
    /// In the desktop's file manager. False if it cannot.
    std::function<bool(const std::string& folder)> show_folder;
};

/// A folder, a zip or a picture.
bool can_be_installed(const std::string& path);
/// Installs what was dropped on the window, and tells the player how that went. A picture becomes a mod of
/// its own, for the sprite that it is named after.
void install_dropped_mod(Arcade& arcade, const std::string& path);

} // namespace fourcade
