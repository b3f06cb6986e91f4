#include "support/folders.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/random.hpp"

namespace fourcade::test {

std::string checkout_folder() {
    return FOURCADE_CHECKOUT;
}

AssetStack shipped_assets() {
    return AssetStack({checkout_folder() + "/assets"});
}

ScratchFolder::ScratchFolder()
    : path_(to_utf8(std::filesystem::temp_directory_path() / to_path("fourcade-Χρήστης-玩家-")) +
            std::to_string(fresh_seed())) {
    make_folder(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(to_path(path_), ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    std::string file = path_ + "/" + std::string(name);
    write_file(file, bytes);
    return file;
}

} // namespace fourcade::test
