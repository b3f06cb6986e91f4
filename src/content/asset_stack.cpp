#include "content/asset_stack.hpp"

#include "content/asset_source.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace fourcade {

AssetStack::AssetStack(const std::vector<std::string>& folders) {
    for (const std::string& folder : folders) {
        sources_.push_back(plain_folder(folder));
    }
}

AssetStack AssetStack::of(Sources sources) {
    AssetStack stack;
    stack.sources_ = std::move(sources);
    return stack;
}

AssetFile AssetStack::file(std::string_view path) const {
    for (std::size_t layer = sources_.size() - 1; layer > 0; --layer) {
        if (AssetFile found(sources_[layer], path); found.exists()) {
            return found;
        }
    }
    return {sources_.front(), path};
}

std::vector<AssetFile> AssetStack::versions(std::string_view path) const {
    std::vector<AssetFile> files;
    for (const SharedSource& source : sources_) {
        if (AssetFile found(source, path); found.exists()) {
            files.insert(files.begin(), std::move(found));
        }
    }
    return files;
}

std::vector<std::string> AssetStack::list(std::string_view folder, std::string_view ending) const {
    std::vector<std::string> paths = list_deep(folder, ending);
    const std::size_t name_start = folder.empty() ? 0 : tidy_path(folder).size() + 1;
    std::erase_if(paths,
                  [&](const std::string& path) { return path.find('/', name_start) != std::string::npos; });
    return paths;
}

std::vector<std::string> AssetStack::list_deep(std::string_view folder, std::string_view ending) const {
    const std::string tidy = ascii_lower(tidy_path(folder));
    std::vector<std::string> paths;
    if (leaves_folder(tidy)) {
        return paths;
    }
    for (const SharedSource& source : sources_) {
        for (std::string& path : source->paths_under(tidy)) {
            if (path.ends_with(ending)) {
                paths.push_back(std::move(path));
            }
        }
    }
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

std::vector<AssetStack> AssetStack::layers() const {
    std::vector<AssetStack> result;
    result.reserve(sources_.size());
    for (const SharedSource& source : sources_) {
        result.push_back(of({source}));
    }
    return result;
}

std::string AssetStack::origin() const {
    return sources_.back()->origin();
}

} // namespace fourcade
