#pragma once

#include <string>

namespace fourcade::test {

/// While one exists, every file that SQLite opens is on a disk that can fill up or lose its power.
/// It must outlive those files.
class FaultyDisk {
public:
    FaultyDisk();
    ~FaultyDisk();
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;

    /// The disk is full after this many more writes.
    static void fill_after(int writes);
    static void make_room();
    /// Writes into `folder` the log as it was when it was last synced.
    static void copy_synced_log(const std::string& folder);
    /// Made by the thread that made this disk.
    static int writes_by_main_thread();
};

} // namespace fourcade::test
