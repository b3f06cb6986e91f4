// Files for tests: the shipped assets, and folders that clean up after themselves.
#pragma once

#include "content/asset_stack.hpp"

#include <string>
#include <string_view>

namespace fourcade::test {

std::string checkout_folder();
AssetStack shipped_assets();

/// A new, empty folder with a non-ASCII name, so that every test of files is one of such paths too.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::string& path() const { return path_; }
    /// Returns the file's full path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::string path_;
};

} // namespace fourcade::test
