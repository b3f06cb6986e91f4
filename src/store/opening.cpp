#include "store/opening.hpp"

#include "core/files.hpp"
#include "store/backups.hpp"
#include "store/file_lock.hpp"
#include "store/schema.hpp"

namespace fourcade {
namespace {

using Access = Database::Access;

/// Done before SQLite looks, since it takes an empty file for a new database and deletes its log.
void check_size(const DataFolder& folder) {
    constexpr std::uintmax_t smallest_page = 512;
    const std::uintmax_t size = size_of_file(folder.database());
    // A full disk can leave a part of a page, but then the log still holds the whole of it.
    if (size < smallest_page || (size % smallest_page != 0 && size_of_file(folder.log()) == 0)) {
        throw DatabaseError(Fault::damaged, folder.database() + ": the file is cut short");
    }
}

Database checked(const DataFolder& folder, Access access) {
    Database database(folder.database(), access);
    check_format(database);
    return database;
}

/// An ordinary reader makes a log and shared memory, which a read-only folder or a full disk refuses.
Database peek(const DataFolder& folder) {
    check_size(folder);
    if (!is_file(folder.log()) && !is_file(folder.database() + "-journal")) {
        return checked(folder, Access::read_frozen);
    }
    try {
        return checked(folder, Access::read);
    } catch (const DatabaseError& error) {
        if (error.fault() == Fault::damaged || error.fault() == Fault::newer ||
            error.fault() == Fault::busy) {
            throw;
        }
        return checked(folder, size_of_file(folder.log()) == 0 ? Access::read_frozen : Access::read_unshared);
    }
}

/// SQLite would pass over such a log in silence, and then write over it.
void keep_spoilt_log(const DataFolder& folder, std::vector<StoreNotice>& notices) {
    constexpr std::string_view magic = "\x37\x7F\x06";
    const std::string start = start_of_file(folder.log(), magic.size());
    if (start.size() == magic.size() && start != magic) {
        const std::string place = folder.new_damaged_folder();
        write_file(folder.path + "/" + place + "/fourcade.db-wal", read_file(folder.log()));
        notices.push_back({"log-damaged", place});
    }
}

Database open_existing(const DataFolder& folder, Scrutiny scrutiny, std::vector<StoreNotice>& notices) {
    check_size(folder);
    if (!is_file(folder.log()) && !is_file(folder.database() + "-journal")) {
        // A newer release's database gets no file of ours beside it.
        peek(folder);
    }
    Database database = checked(folder, Access::write);
    if (scrutiny == Scrutiny::every_page) {
        check_pages(database);
    }
    keep_spoilt_log(folder, notices);
    // With a log, readers never wait for the writer. FULL puts each commit on the disk before it returns.
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                        "PRAGMA journal_size_limit = 4194304");
    migrate(database);
    database.run_script("PRAGMA foreign_keys = ON");
    if (scrutiny == Scrutiny::every_page) {
        read_ledger(database);
    }
    return database;
}

/// Returns where the files went; nothing if there were none.
std::optional<std::string> set_aside(const DataFolder& folder) {
    if (!is_file(folder.database()) && !is_file(folder.log())) {
        return std::nullopt;
    }
    std::string place = folder.new_damaged_folder();
    const std::string target = folder.path + "/" + place + "/fourcade.db";
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
        move_file(folder.database() + ending, target + ending);
    }
    return place;
}

/// The new file is finished before the old one is moved, and appears whole or not at all.
void replace_database(const DataFolder& folder, std::vector<StoreNotice>& notices) {
    std::optional<Database> backup = newest_sound_backup(folder);
    const bool restored = backup.has_value();
    Database source = backup ? std::move(*backup) : empty_database();
    const std::string draft = folder.path + "/fourcade.part";
    write_draft(source, draft, true);
    const std::optional<std::string> place = set_aside(folder);
    discard_file(folder.database() + "-shm");
    move_file(draft, folder.database());
    if (place) {
        notices.push_back({restored ? "restored" : "started-afresh", *place});
    } else if (restored) {
        notices.push_back({"restored-missing", "fourcade.db"});
    }
}

} // namespace

Opened open_database(const DataFolder& folder, Scrutiny scrutiny, std::vector<StoreNotice>& notices) {
    make_folder(folder.path);
    const FileLock lock(folder.path + "/fourcade.lock");
    try {
        return {open_existing(folder, scrutiny, notices), false};
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::damaged) {
            throw;
        }
    }
    replace_database(folder, notices);
    return {open_existing(folder, Scrutiny::quick, notices), true};
}

Database copy_of_database(const DataFolder& folder) {
    Database copy = Database::in_memory();
    peek(folder).copy_to(copy);
    migrate(copy);
    return copy;
}

Database stand_in_database(const DataFolder& folder) {
    try {
        Database copy = copy_of_database(folder);
        check_pages(copy);
        read_ledger(copy);
        return copy;
    } catch (const DatabaseError& error) {
        std::optional<Database> backup =
            error.fault() == Fault::newer ? std::nullopt : newest_sound_backup(folder);
        return backup ? std::move(*backup) : empty_database();
    }
}

Database empty_database() {
    Database database = Database::in_memory();
    migrate(database);
    return database;
}

} // namespace fourcade
