#include "store/file_lock.hpp"

#include <sqlite3.h>

namespace fourcade {

FileLock::FileLock(const std::string& path) : file_(path, Database::Access::create) {
    constexpr int pause_ms = 5;
    sqlite3_file* file = nullptr;
    file_.check(
        sqlite3_file_control(file_.handle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    for (int waited = 0; waited < lock_patience_ms; waited += sqlite3_sleep(pause_ms)) {
        int status = file->pMethods->xLock(file, SQLITE_LOCK_SHARED);
        if (status == SQLITE_OK) {
            status = file->pMethods->xLock(file, SQLITE_LOCK_RESERVED);
        }
        if (status == SQLITE_OK) {
            return;
        }
        if (status != SQLITE_BUSY) {
            file_.fail(Fault::other, "cannot be locked");
        }
    }
    file_.fail(Fault::busy, "locked by another program");
}

} // namespace fourcade
