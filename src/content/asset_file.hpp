// A handle on one file of a mod, of the built-in assets or of the plain disk. It is cheap to copy, may name a
// file that is not there, and may be used on any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace fourcade {

class AssetSource;
class Field;

class AssetFile {
public:
    /// Names nothing, and does not exist.
    AssetFile() = default;
    AssetFile(std::shared_ptr<const AssetSource> source, std::string_view path);
    /// For a file named on the command line. What is beside it may be anywhere on the disk.
    static AssetFile on_disk(std::string_view path);

    /// For messages: "mods/night.zip/Sprites/Fruit.PNG". It cannot always be opened as a path.
    std::string name() const;
    /// Within its mod, in small letters: "sprites/fruit.png". For a file on the plain disk, as it was given.
    const std::string& path() const { return path_; }
    /// Its mod's folder or zip, or the built-in folder. Empty for a file on the plain disk.
    std::string origin() const;

    bool exists() const;
    /// These two throw an Error that names the file.
    std::string read() const;
    Field read_json() const;
    /// Changes when the file does, and is 0 while there is none.
    std::uint64_t stamp() const;

    /// From this file's folder, in any letter case, with either slash and with "..". A path that leaves the
    /// mod gives a file that does not exist, and says why when it is read.
    AssetFile beside(std::string_view relative) const;

    /// The same place, whatever it holds: also across a rescan.
    bool operator==(const AssetFile& other) const;
    bool operator<(const AssetFile& other) const;

private:
    bool is_reachable() const;

    std::shared_ptr<const AssetSource> source_;
    std::string path_;
};

} // namespace fourcade
