#include "store/data_folder.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"

#include <fmt/core.h>

#include <fstream>

namespace fourcade {

std::string DataFolder::new_damaged_folder() const {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("damaged/{}", number);
        const std::string folder = path + "/" + name;
        // An empty one is left from a try that failed.
        if (!is_file(folder) && files_in(folder).empty()) {
            make_folder(folder);
            return name;
        }
    }
}

std::uintmax_t size_of_file(const std::string& path) {
    std::error_code fault;
    const std::uintmax_t size = std::filesystem::file_size(to_path(path), fault);
    return fault ? 0 : size;
}

std::string start_of_file(const std::string& path, std::size_t count) {
    std::string bytes(count, '\0');
    std::ifstream file(to_path(path), std::ios::binary);
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(file.gcount());
    return bytes;
}

void move_file(const std::string& from, const std::string& to) {
    std::error_code fault;
    if (is_file(from)) {
        std::filesystem::rename(to_path(from), to_path(to), fault);
    }
    if (fault) {
        throw Error(fmt::format("{}: cannot be moved to {}: {}", from, to, fault.message()));
    }
}

void discard_file(const std::string& path) {
    std::error_code ignored;
    std::filesystem::remove(to_path(path), ignored);
}

} // namespace fourcade
