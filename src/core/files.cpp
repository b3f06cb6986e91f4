#include "core/files.hpp"

#include "core/error.hpp"
#include "core/paths.hpp"
#include "core/random.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view path, std::string_view verb, std::error_code cause) {
    throw Error(fmt::format("{}: cannot be {}: {}", path, verb, cause.message()));
}

std::error_code last_fault() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code{} : last_fault();
}

std::error_code write_and_swap(const fs::path& path, std::string_view bytes) {
    fs::path draft = path;
    draft += fmt::format(".{:x}.part", fresh_seed());
    std::error_code fault = write_in_place(draft, bytes);
    if (!fault) {
        fs::rename(draft, path, fault);
    }
    if (fault) {
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    return fault;
}

/// Such as a shell's <(command), which has no size until it ends.
std::string read_pipe(std::string_view path, std::size_t limit) {
    std::ifstream pipe(to_path(path), std::ios::binary);
    if (!pipe) {
        fail(path, "read", last_fault());
    }
    std::string bytes;
    for (char byte = 0; pipe.get(byte);) {
        bytes.push_back(byte);
        check_file_size(path, bytes.size(), limit);
    }
    return bytes;
}

std::vector<std::string> names_in(std::string_view folder, fs::file_type type) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(to_path(folder), ignored)) {
        if (entry.status(ignored).type() == type) {
            names.push_back(to_utf8(entry.path().filename()));
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

} // namespace

bool is_file(std::string_view path) {
    std::error_code ignored;
    return fs::is_regular_file(to_path(path), ignored);
}

bool is_folder(std::string_view path) {
    std::error_code ignored;
    return fs::is_directory(to_path(path), ignored);
}

void check_file_size(std::string_view path, std::uintmax_t size, std::size_t limit) {
    if (size > limit) {
        throw Error(fmt::format("{}: larger than the limit of {} MB", path, limit >> 20U));
    }
}

std::string read_file(std::string_view path, std::size_t limit) {
    std::error_code fault;
    if (fs::is_fifo(to_path(path), fault)) {
        return read_pipe(path, limit);
    }
    const std::uintmax_t size = fs::file_size(to_path(path), fault);
    if (fault) {
        fail(path, "read", fault);
    }
    check_file_size(path, size, limit);
    std::string bytes(size, '\0');
    std::ifstream file(to_path(path), std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        fail(path, "read", last_fault());
    }
    return bytes;
}

void write_file(std::string_view path, std::string_view bytes) {
    std::error_code fault;
    // Swapping would replace a link or a device, rather than write through it.
    const fs::path target = is_link(to_path(path)) ? real_path(to_path(path), fault) : to_path(path);
    if (target.has_parent_path()) {
        make_folder(to_utf8(target.parent_path()));
    }
    const bool special = target.empty() || fs::is_other(target, fault);
    fault = special ? write_in_place(to_path(path), bytes) : write_and_swap(target, bytes);
    if (fault) {
        fail(path, "written", fault);
    }
}

void make_folder(std::string_view path) {
    std::error_code fault;
    fs::create_directories(to_path(path), fault);
    if (fault) {
        fail(path, "made", fault);
    }
}

std::vector<std::string> files_in(std::string_view folder) {
    return names_in(folder, fs::file_type::regular);
}

std::vector<std::string> folders_in(std::string_view folder) {
    return names_in(folder, fs::file_type::directory);
}

std::string_view folder_of(std::string_view path) {
    const std::size_t slash = path.find_last_of("/\\");
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

} // namespace fourcade
