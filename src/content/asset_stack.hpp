// The folders that assets come from: the built-in one at the bottom, then each mod. Paths are relative,
// with forward slashes, and the topmost folder that has a file supplies it.
#pragma once

#include "core/json.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

class AssetStack {
public:
    explicit AssetStack(std::vector<std::string> folders);

    bool has(std::string_view path) const;
    /// Where the file is on disk, or where the built-in one should be.
    std::string locate(std::string_view path) const;
    std::string read(std::string_view path) const;
    Field read_json(std::string_view path) const;
    /// The paths of the files directly in `folder` whose names end in `ending`, sorted.
    std::vector<std::string> list(std::string_view folder, std::string_view ending) const;

    /// Each folder as a stack of its own, from the bottom up, for content that is merged and not replaced.
    std::vector<AssetStack> layers() const;

private:
    std::vector<std::string> folders_;
};

} // namespace fourcade
