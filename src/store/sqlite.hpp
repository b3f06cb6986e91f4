// A thin owner of SQLite's handles. A connection is used by one thread at a time. Values are always bound,
// never pasted into SQL, and every failure is a DatabaseError.
#pragma once

#include "core/error.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace fourcade {

enum class Fault { damaged, newer, busy, full, read_only, other };

class DatabaseError : public Error {
public:
    DatabaseError(Fault fault, const std::string& message) : Error(message), fault_(fault) {}
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

Fault fault_of(const Error& error);

class Database;

/// The rows of one statement. It is run by the first call of `next`.
class Rows {
public:
    Rows(Rows&&) = default;

    bool next();
    std::int64_t integer(int column) const;
    std::string text(int column) const;

private:
    friend class Database;
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    Rows(const Database& database, sqlite3_stmt* statement) : database_(&database), statement_(statement) {}
    void bind(std::int64_t value);
    void bind(std::string_view value);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int bound_ = 0;
};

class Database {
public:
    enum class Access {
        create,
        write,
        read,
        /// Reads the file alone, with no locks, and makes no file beside it.
        read_frozen,
        /// Reads the file and its log, with no locks and no shared memory.
        read_unshared,
    };

    Database(const std::string& path, Access access);
    static Database in_memory();

    /// `sql` must be a literal: its statement is prepared once and kept.
    template <class... Values>
    Rows query(const char* sql, const Values&... values) {
        Rows rows(*this, prepared(sql));
        (rows.bind(values), ...);
        return rows;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// The first column of the first row; 0 if there is none.
    template <class... Values>
    std::int64_t integer(const char* sql, const Values&... values) {
        Rows rows = query(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }

    void run_script(const std::string& sql);
    /// Replaces all that `target` holds.
    void copy_to(Database& target);
    /// True once the file has been renamed or deleted, after which writing to it would be in vain.
    bool moved() const;
    /// Until this is called, closing leaves the file and its log exactly as they are.
    void fold_log_on_close();
    void set_patience(int ms);

    sqlite3* handle() const { return handle_.get(); }
    const std::string& path() const { return path_; }
    /// Throws unless `status` is one of SQLite's successes.
    void check(int status) const;
    [[noreturn]] void fail(Fault fault, std::string_view cause) const;

private:
    struct Close {
        void operator()(sqlite3* handle) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    sqlite3_stmt* prepared(const char* sql);

    std::string path_;
    std::unique_ptr<sqlite3, Close> handle_;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

/// Rolls back unless it is committed. Reads inside one see a single moment.
class Transaction {
public:
    enum class Kind { read, write };

    Transaction(Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database& database_;
};

/// How long a connection waits for another program's lock.
inline constexpr int lock_patience_ms = 5000;

} // namespace fourcade
