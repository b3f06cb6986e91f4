#include "store/sqlite.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace fourcade {
namespace {

using Access = Database::Access;

#ifdef _WIN32
constexpr const char* lockless_vfs = "win32-none";
#else
constexpr const char* lockless_vfs = "unix-none";
#endif

/// Every byte is escaped, so that no folder's name can be taken for a part of the URI.
std::string uri_of(std::string_view path, Access access) {
    std::string uri = "file:";
    for (const char byte : path) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return access == Access::read_frozen ? uri + "?immutable=1" : uri;
}

int flags_of(Access access) {
    switch (access) {
    case Access::create: return SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    case Access::write: return SQLITE_OPEN_READWRITE;
    default: return SQLITE_OPEN_READONLY;
    }
}

Fault fault_of(int status, std::string_view message) {
    switch (status) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return Fault::damaged;
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL: return Fault::busy;
    case SQLITE_FULL: return Fault::full;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: return Fault::read_only;
    default: break;
    }
    // These have no status of their own: a lost table or column, and a spoilt header.
    const bool malformed = message.starts_with("no such") || message.starts_with("unsupported file format");
    return malformed ? Fault::damaged : Fault::other;
}

} // namespace

Fault fault_of(const Error& error) {
    const auto* known = dynamic_cast<const DatabaseError*>(&error);
    return known != nullptr ? known->fault() : Fault::other;
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
    sqlite3_reset(statement);
}

bool Rows::next() {
    const int status = sqlite3_step(statement_.get());
    database_->check(status);
    return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return bytes == nullptr ? std::string()
                            : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
}

void Rows::bind(std::int64_t value) {
    database_->check(sqlite3_bind_int64(statement_.get(), ++bound_, value));
}

void Rows::bind(std::string_view value) {
    // A null pointer would bind NULL.
    const char* bytes = value.empty() ? "" : value.data();
    database_->check(
        sqlite3_bind_text64(statement_.get(), ++bound_, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Database::Close::operator()(sqlite3* handle) const {
    sqlite3_close_v2(handle);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(const std::string& path, Access access) : path_(path) {
    sqlite3* opened = nullptr;
    const int status =
        sqlite3_open_v2(uri_of(path, access).c_str(), &opened, flags_of(access) | SQLITE_OPEN_URI,
                        access == Access::read_unshared ? lockless_vfs : nullptr);
    handle_.reset(opened);
    check(status);
    // SQLite quietly settles for reading.
    if ((flags_of(access) & SQLITE_OPEN_READWRITE) != 0 && sqlite3_db_readonly(opened, "main") == 1) {
        fail(Fault::read_only, "the file is read-only");
    }
    set_patience(lock_patience_ms);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    if (access == Access::read_unshared) {
        run_script("PRAGMA locking_mode = EXCLUSIVE");
    }
}

Database Database::in_memory() {
    return {":memory:", Access::create};
}

void Database::run_script(const std::string& sql) {
    check(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::copy_to(Database& target) {
    sqlite3_backup* copy = sqlite3_backup_init(target.handle(), "main", handle(), "main");
    if (copy == nullptr) {
        target.fail(Fault::other, sqlite3_errmsg(target.handle()));
    }
    const int status = sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    if (status != SQLITE_DONE) {
        const int primary = status & 0xFF;
        fail(fault_of(primary, ""), fmt::format("cannot be copied: {}", sqlite3_errstr(status)));
    }
}

bool Database::moved() const {
    int answer = 0;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &answer);
    return answer != 0;
}

void Database::fold_log_on_close() {
    sqlite3_db_config(handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

void Database::set_patience(int ms) {
    sqlite3_busy_timeout(handle(), ms);
}

void Database::check(int status) const {
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
        const std::string_view cause = sqlite3_errmsg(handle());
        fail(fault_of(status, cause), cause);
    }
}

void Database::fail(Fault fault, std::string_view cause) const {
    throw DatabaseError(fault, fmt::format("{}: {}", path_, cause));
}

sqlite3_stmt* Database::prepared(const char* sql) {
    auto& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(handle(), sql, -1, &statement, nullptr));
        kept.reset(statement);
    }
    return kept.get();
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
    // A writer takes its lock first: SQLite does not wait for one that is asked for after a read.
    database.run(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(database_.handle()) == 0) {
        sqlite3_exec(database_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    database_.run("COMMIT");
}

} // namespace fourcade
