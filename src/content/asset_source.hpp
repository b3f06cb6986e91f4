// Where the files of one layer of the asset stack come from. A path is relative, tidy and in small letters,
// and finds its file in any letter case. A source may be used on several threads at once.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

class AssetSource {
public:
    explicit AssetSource(std::string origin) : origin_(std::move(origin)) {}
    virtual ~AssetSource() = default;
    AssetSource(const AssetSource&) = delete;
    AssetSource& operator=(const AssetSource&) = delete;

    /// The folder or zip.
    const std::string& origin() const { return origin_; }

    /// For messages, as the file is really spelt.
    virtual std::string name(const std::string& path) const = 0;
    virtual bool has(const std::string& path) const = 0;
    virtual std::string read(const std::string& path) const = 0;
    virtual std::uint64_t stamp(const std::string& path) const = 0;
    /// At any depth, sorted and without litter. The folder "" is the whole source.
    virtual std::vector<std::string> paths_under(const std::string& folder) const = 0;

private:
    std::string origin_;
};

using SharedSource = std::shared_ptr<const AssetSource>;

/// A trusted folder, such as the built-in one. Nothing is scanned: each question goes to the disk.
SharedSource plain_folder(std::string folder);
/// Takes any path of this machine as it is. Its origin is empty.
SharedSource whole_disk();

/// With forward slashes, and no "." or doubled slash. Only a ".." that has nothing to undo is kept.
std::string tidy_path(std::string_view path);
/// Whether a tidy path is absolute, on a drive, or above its folder.
bool leaves_folder(std::string_view path);
/// Whether a name is one of those that editors, archivers and desktops leave beside the real files.
bool is_litter(std::string_view name);

} // namespace fourcade
