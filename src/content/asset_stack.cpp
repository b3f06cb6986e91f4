#include "content/asset_stack.hpp"

#include "core/files.hpp"

#include <set>

namespace fourcade {
namespace {

std::string joined(std::string_view folder, std::string_view name) {
    return std::string(folder).append("/").append(name);
}

} // namespace

AssetStack::AssetStack(std::vector<std::string> folders) : folders_(std::move(folders)) {}

bool AssetStack::has(std::string_view path) const {
    return is_file(locate(path));
}

std::string AssetStack::locate(std::string_view path) const {
    for (std::size_t layer = folders_.size() - 1; layer > 0; --layer) {
        if (std::string file = joined(folders_[layer], path); is_file(file)) {
            return file;
        }
    }
    return joined(folders_.front(), path);
}

std::string AssetStack::read(std::string_view path) const {
    return read_file(locate(path));
}

Field AssetStack::read_json(std::string_view path) const {
    const std::string file = locate(path);
    return Field::parse(read_file(file), file);
}

std::vector<std::string> AssetStack::list(std::string_view folder, std::string_view ending) const {
    std::set<std::string> paths;
    for (const std::string& root : folders_) {
        for (const std::string& name : files_in(joined(root, folder))) {
            // Hidden files are what editors and macOS leave beside the real ones.
            if (name.ends_with(ending) && !name.starts_with('.')) {
                paths.insert(joined(folder, name));
            }
        }
    }
    return {paths.begin(), paths.end()};
}

std::vector<AssetStack> AssetStack::layers() const {
    std::vector<AssetStack> result;
    result.reserve(folders_.size());
    for (const std::string& folder : folders_) {
        result.emplace_back(std::vector{folder});
    }
    return result;
}

} // namespace fourcade
