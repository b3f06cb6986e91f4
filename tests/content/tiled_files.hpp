// A mod in memory, for the tests of Tiled's files.
#pragma once

#include "content/asset_source.hpp"
#include "content/tiled.hpp"

#include <map>

namespace fourcade::test {

/// By their paths, in small letters.
using Files = std::map<std::string, std::string>;

class FilesInMemory final : public AssetSource {
public:
    FilesInMemory(std::string origin, Files files)
        : AssetSource(std::move(origin)), files_(std::move(files)) {}

    std::string name(const std::string& path) const override { return path; }
    bool has(const std::string& path) const override { return files_.contains(path); }
    std::string read(const std::string& path) const override { return files_.at(path); }
    std::uint64_t stamp(const std::string& /*path*/) const override { return 1; }
    std::vector<std::string> paths_under(const std::string& /*folder*/) const override { return {}; }

private:
    Files files_;
};

inline Map map_from(const std::string& bytes, const std::string& path, Files mod = {}, Files built_in = {}) {
    mod[path] = bytes;
    const AssetStack assets = AssetStack::of({std::make_shared<FilesInMemory>("assets", std::move(built_in)),
                                              std::make_shared<FilesInMemory>("mod", std::move(mod))});
    return read_map(assets.file(path), assets);
}

} // namespace fourcade::test
