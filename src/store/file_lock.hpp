#pragma once

#include "store/sqlite.hpp"

namespace fourcade {

/// Keeps other copies of the program out of a job, until it is destroyed or its process dies. It borrows
/// SQLite's portable locks; the file is never read or written.
class FileLock {
public:
    /// Throws DatabaseError if the lock cannot be had in time.
    explicit FileLock(const std::string& path);

private:
    Database file_;
};

} // namespace fourcade
