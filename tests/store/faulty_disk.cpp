#include "store/faulty_disk.hpp"

#include "core/files.hpp"

#include <sqlite3.h>

#include <limits>
#include <map>
#include <mutex>
#include <thread>

namespace fourcade::test {
namespace {

struct OpenFile {
    const sqlite3_io_methods* real = nullptr;
    sqlite3_io_methods wrapped{};
    /// Empty unless it is a log.
    std::string log_path;
};

// SQLite's callbacks carry no pointer of ours.
struct Shim {
    std::mutex mutex;
    sqlite3_vfs* real = nullptr;
    sqlite3_vfs wrapped{};
    std::map<sqlite3_file*, OpenFile> files;
    int writes_left = 0;
    int main_writes = 0;
    std::thread::id main_thread;
    std::string synced_log;
} shim;

int write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
    const std::lock_guard lock(shim.mutex);
    shim.main_writes += std::this_thread::get_id() == shim.main_thread ? 1 : 0;
    if (shim.writes_left == 0) {
        return SQLITE_FULL;
    }
    --shim.writes_left;
    return shim.files.at(file).real->xWrite(file, bytes, count, offset);
}

int sync(sqlite3_file* file, int /*flags*/) {
    const std::lock_guard lock(shim.mutex);
    const std::string& path = shim.files.at(file).log_path;
    if (!path.empty() && is_file(path)) {
        shim.synced_log = read_file(path);
    }
    return SQLITE_OK;
}

int open(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* file, int flags, int* granted) {
    const int status = shim.real->xOpen(shim.real, path, file, flags, granted);
    if (status == SQLITE_OK) {
        const std::lock_guard lock(shim.mutex);
        OpenFile& opened = shim.files[file];
        opened = {file->pMethods, *file->pMethods, (flags & SQLITE_OPEN_WAL) != 0 ? path : ""};
        opened.wrapped.xWrite = write;
        opened.wrapped.xSync = sync;
        file->pMethods = &opened.wrapped;
    }
    return status;
}

} // namespace

FaultyDisk::FaultyDisk() {
    shim.real = sqlite3_vfs_find(nullptr);
    shim.wrapped = *shim.real;
    shim.wrapped.zName = "faulty";
    shim.wrapped.xOpen = open;
    shim.main_thread = std::this_thread::get_id();
    shim.synced_log.clear();
    make_room();
    sqlite3_vfs_register(&shim.wrapped, 1);
}

FaultyDisk::~FaultyDisk() {
    sqlite3_vfs_unregister(&shim.wrapped);
    sqlite3_vfs_register(shim.real, 1);
}

void FaultyDisk::fill_after(int writes) {
    const std::lock_guard lock(shim.mutex);
    shim.writes_left = writes;
}

void FaultyDisk::make_room() {
    fill_after(std::numeric_limits<int>::max());
}

void FaultyDisk::copy_synced_log(const std::string& folder) {
    const std::lock_guard lock(shim.mutex);
    write_file(folder + "/fourcade.db-wal", shim.synced_log);
}

int FaultyDisk::writes_by_main_thread() {
    const std::lock_guard lock(shim.mutex);
    return shim.main_writes;
}

} // namespace fourcade::test
