#include "core/stamps.hpp"

#include "core/hash_mix.hpp"

#ifdef _WIN32
#include "core/paths.hpp"

#include <windows.h>
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#endif

namespace fourcade {
namespace {

std::uint64_t stamp_of(std::uint64_t time, std::uint64_t size) {
    constexpr std::uint64_t odd_mixer = 0x9e3779b97f4a7c15;
    return (time + size * odd_mixer) << 1U | 1U;
}

#ifdef _WIN32

template <class Facts>
std::uint64_t stamp_of(const Facts& facts) {
    const auto joined = [](std::uint64_t high, std::uint64_t low) { return high << 32U | low; };
    return (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0
               ? 0
               : stamp_of(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
                          joined(facts.nFileSizeHigh, facts.nFileSizeLow));
}

#else

std::uint64_t stamp_in(int folder, const char* path, int flags) {
    constexpr std::uint64_t ns_a_second = 1'000'000'000;
    struct stat facts {};
    if (fstatat(folder, path, &facts, flags) != 0 || !S_ISREG(facts.st_mode)) {
        return 0;
    }
#ifdef __APPLE__
    const timespec written = facts.st_mtimespec;
#else
    const timespec written = facts.st_mtim;
#endif
    return stamp_of(written.tv_sec * ns_a_second + written.tv_nsec, facts.st_size);
}

#endif

} // namespace

#ifdef _WIN32

std::uint64_t file_stamp(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    return GetFileAttributesExW(to_path(path).c_str(), GetFileExInfoStandard, &facts) != 0 ? stamp_of(facts)
                                                                                           : 0;
}

std::uint64_t folder_stamp(const std::string& path) {
    WIN32_FIND_DATAW facts{};
    const HANDLE search = FindFirstFileW((to_path(path) / "*").c_str(), &facts);
    if (search == INVALID_HANDLE_VALUE) {
        return 0;
    }
    std::uint64_t stamp = 1;
    do {
        stamp = mixed(mixed(stamp, std::hash<std::wstring_view>{}(facts.cFileName)), stamp_of(facts));
    } while (FindNextFileW(search, &facts) != 0);
    FindClose(search);
    return stamp;
}

#else

std::uint64_t file_stamp(const std::string& path) {
    return stamp_in(AT_FDCWD, path.c_str(), 0);
}

std::uint64_t folder_stamp(const std::string& path) {
    DIR* const folder = opendir(path.c_str());
    if (folder == nullptr) {
        return 0;
    }
    std::uint64_t stamp = 1;
    while (const dirent* const entry = readdir(folder)) {
        const std::uint64_t kind_or_stamp =
            entry->d_type == DT_DIR ? 2 : stamp_in(dirfd(folder), entry->d_name, AT_SYMLINK_NOFOLLOW);
        stamp = mixed(mixed(stamp, entry->d_name), kind_or_stamp);
    }
    closedir(folder);
    return stamp;
}

#endif

} // namespace fourcade
