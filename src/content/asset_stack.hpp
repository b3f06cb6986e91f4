// Where assets come from: the built-in folder at the bottom, then each mod. The topmost layer that has a
// file supplies it. Paths are relative, are found in any letter case, and are listed in small letters.
// A stack is cheap to copy and may be used on any thread; content/asset_watcher.hpp makes its successor.
#pragma once

#include "content/asset_file.hpp"
#include "core/json.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

class AssetStack {
public:
    using Sources = std::vector<std::shared_ptr<const AssetSource>>;

    /// Of trusted folders, from the bottom up. Mods come through content/mod_library.hpp.
    explicit AssetStack(const std::vector<std::string>& folders);
    static AssetStack of(Sources sources);

    bool has(std::string_view path) const { return file(path).exists(); }
    /// The topmost, or where the bottom layer's should be.
    AssetFile file(std::string_view path) const;
    /// All that exist, from the top, so that a broken one can give way to the next.
    std::vector<AssetFile> versions(std::string_view path) const;
    std::string read(std::string_view path) const { return file(path).read(); }
    Field read_json(std::string_view path) const { return file(path).read_json(); }

    /// The paths of the files directly in `folder` whose names end in `ending`, sorted.
    std::vector<std::string> list(std::string_view folder, std::string_view ending) const;
    /// The same at any depth. The folder "" is everything.
    std::vector<std::string> list_deep(std::string_view folder, std::string_view ending = "") const;

    /// Each layer as a stack of its own, from the bottom up, for content that is merged and not replaced.
    std::vector<AssetStack> layers() const;
    /// The folder or zip of the top layer.
    std::string origin() const;
    const Sources& sources() const { return sources_; }

private:
    AssetStack() = default;

    Sources sources_;
};

} // namespace fourcade
