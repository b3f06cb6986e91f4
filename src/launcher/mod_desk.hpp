// What the Mods screen works with. All that it changes is on the disk, where the program's watcher finds it.
#pragma once

#include "content/mod_library.hpp"
#include "shell/arcade.hpp"

namespace fourcade {

struct ModDesk {
    /// Returns how many pictures it dealt with, or throws Error. It runs on a worker.
    using Chore =
        std::function<int(const std::string& folder, const std::function<void(int percent)>& on_progress)>;

    ModLibrary library;
    /// Every problem of the mod at a path, over the mods beneath it. It runs on a worker...
    std::function<std::vector<std::string>(const AssetStack& beneath, const std::string& path)> check;
    /// ...and so leaves the fonts to this.
    std::function<std::vector<std::string>(const std::string& path)> check_fonts;
    /// Fills a new folder.
    Chore write_starter;
    /// Deletes a folder's unchanged pictures.
    Chore trim_starter;
    /// In the desktop's file manager. False if it cannot.
    std::function<bool(const std::string& folder)> show_folder;
};

/// A folder, an archive or a picture; or another file of a mod's, which is refused with advice.
bool can_be_installed(const std::string& path);
/// Installs what was dropped on the window, and tells the player how that went. A picture becomes a mod of
/// its own, for the sprite that it is named after.
void install_dropped_mod(Arcade& arcade, const std::string& path);

} // namespace fourcade
