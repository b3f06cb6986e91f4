// The names of the store's files, and the few things done to them outside SQLite. The database itself is
// never opened outside SQLite: on POSIX, closing any handle to it would drop the process's locks.
#pragma once

#include <cstdint>
#include <string>

namespace fourcade {

struct DataFolder {
    std::string path;

    std::string database() const { return path + "/fourcade.db"; }
    std::string log() const { return database() + "-wal"; }
    std::string backups() const { return path + "/backups"; }

    /// Makes the next folder for things that cannot be read. Returns its path from here: "damaged/3".
    std::string new_damaged_folder() const;
};

/// 0 if there is no such file.
std::uintmax_t size_of_file(const std::string& path);
/// At most `count` bytes.
std::string start_of_file(const std::string& path, std::size_t count);
/// Does nothing if there is no such file. Throws Error.
void move_file(const std::string& from, const std::string& to);
/// A file that will not go is left for the next try.
void discard_file(const std::string& path);

} // namespace fourcade
