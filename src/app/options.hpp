// The options that every command takes, and the folders that follow from them.
#pragma once

#include "content/asset_stack.hpp"
#include "core/geometry.hpp"
#include "core/usage_error.hpp"

namespace fourcade {

class AssetWatcher;
class ModLibrary;
class Problems;

struct Options {
    std::string data_dir;
    std::optional<std::string> profile;
    std::vector<std::string> mods;
    std::optional<std::string> language;
    std::optional<bool> fullscreen;
    std::optional<Size> size;
    bool mute = false;
    std::string script;

    std::string data_folder() const;
    std::string mods_folder() const { return data_folder() + "/mods"; }
    ModLibrary mod_library() const;
    /// The built-in assets, the mods that are on, then each --mod, less the tables that cannot be used.
    /// Throws Error for a --mod that cannot be opened.
    AssetStack assets(Problems& problems) const;
    /// The same, with the problems on standard error.
    AssetStack assets() const;
    /// Of the same files.
    AssetWatcher watcher() const;
};

/// Throws an Error that lists where it looked.
std::string built_in_assets_folder();

} // namespace fourcade
