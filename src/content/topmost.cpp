#include "content/topmost.hpp"

namespace fourcade {

std::vector<AssetFile> versions_of(const AssetStack& assets, const std::string& stem,
                                   std::initializer_list<const char*> endings) {
    std::vector<AssetFile> files;
    for (const AssetStack& layer : assets.layers()) {
        auto place = files.begin();
        for (const char* const ending : endings) {
            if (layer.has(stem + ending)) {
                place = files.insert(place, layer.file(stem + ending)) + 1;
            }
        }
    }
    if (files.empty()) {
        files.push_back(assets.file(stem + *endings.begin()));
    }
    return files;
}

} // namespace fourcade
