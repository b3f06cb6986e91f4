// The player's mods: the folders and zips in the mods folder, in the order that order.txt there gives, and
// above them those named on the command line. The disk is the only state, so each call looks afresh.
// Copies share their open mods, and may be used on any thread.
#pragma once

#include "content/asset_stack.hpp"
#include "content/mod_source.hpp"

#include <functional>

namespace fourcade {

class Problems;

struct Mod {
    /// The name of its folder or zip.
    std::string id;
    std::string path;
    bool enabled = true;
    /// Named on the command line, and so always on, and above the others.
    bool given = false;

    bool operator==(const Mod&) const = default;
};

/// From the manifest. Without one, a mod goes by its file's name.
struct ModLabel {
    std::string name;
    std::string description;
    std::string author;
    std::string version;
};

ModLabel label_of(const ModSource& mod, Problems& problems);

class ModLibrary {
public:
    struct Installed {
        std::string id;
        /// It was there already, and has only been switched on and put on top.
        bool known = false;
        /// Another mod had its name.
        bool renamed = false;
    };

    /// Of the `given` mods, the last wins.
    ModLibrary(std::string built_in, std::string folder, std::vector<std::string> given);

    const std::string& folder() const { return folder_; }
    AssetStack built_in() const { return AssetStack({built_in_}); }

    /// From the top, which wins. One that order.txt does not list is on, and above those that it does.
    std::vector<Mod> mods(Problems& problems) const;
    /// Throws Error.
    SharedMod open(const std::string& path) const;
    /// Of the mods that are on. One that cannot be opened is reported and left out.
    AssetStack stack(Problems& problems) const;
    AssetStack stack(const std::vector<Mod>& mods, Problems& problems) const;

    /// Writes order.txt. This and the next two throw Error.
    void keep(const std::vector<Mod>& mods) const;
    /// Copies a folder or a zip into the mods folder, never over another, and puts it on top.
    Installed install(const std::string& path) const;
    /// Puts on top the mod that `write` makes at a path, which no scan sees until it is whole. Returns its
    /// id: `wanted`, or else the first of NAME-2, NAME-3... that is free.
    std::string add(const std::string& wanted,
                    const std::function<void(const std::string& path)>& write) const;

private:
    struct OpenMods;

    std::vector<Mod> mods_of_folder() const;
    std::string free_id(const std::string& wanted) const;
    void put_on_top(const std::string& id) const;

    std::string built_in_;
    std::string folder_;
    std::vector<std::string> given_;
    std::shared_ptr<OpenMods> open_mods_;
};

/// A zip's, or that of another archive, which must be unpacked first.
bool is_archive_name(std::string_view name);
/// Whether it is a folder, or is named as an archive is.
bool looks_like_mod(const std::string& path);
/// The last name in a path, also of "." and of a folder that ends in a slash.
std::string mod_id_of(const std::string& path);

} // namespace fourcade
