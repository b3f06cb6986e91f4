#include "store/backups.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "store/file_lock.hpp"
#include "store/ledger.hpp"
#include "store/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fourcade {
namespace {

constexpr std::string_view prefix = "fourcade-";
constexpr std::string_view suffix = ".db";

std::string name_of(std::int64_t number) {
    return fmt::format("{}{:06}{}", prefix, number, suffix);
}

/// Highest first. Other files in the folder are the player's, and are left alone.
std::vector<std::int64_t> backup_numbers(const DataFolder& folder) {
    std::vector<std::int64_t> numbers;
    for (const std::string& name : files_in(folder.backups())) {
        if (name.starts_with(prefix) && name.ends_with(suffix)) {
            const std::optional<std::int64_t> number =
                parse_integer(name.substr(prefix.size(), name.size() - prefix.size() - suffix.size()));
            if (number && *number < std::numeric_limits<int>::max() && name == name_of(*number)) {
                numbers.push_back(*number);
            }
        }
    }
    std::sort(numbers.rbegin(), numbers.rend());
    return numbers;
}

void discard_draft(const std::string& path) {
    for (const char* ending : {"", "-journal", "-wal", "-shm"}) {
        discard_file(path + ending);
    }
}

} // namespace

std::vector<std::string> list_backups(const DataFolder& folder) {
    std::vector<std::string> paths;
    for (const std::int64_t number : backup_numbers(folder)) {
        paths.push_back(folder.backups() + "/" + name_of(number));
    }
    return paths;
}

void make_backup(const DataFolder& folder) {
    const FileLock lock(folder.path + "/backup.lock");
    const std::string draft = folder.path + "/backup.part";
    Database source(folder.database(), Database::Access::read);
    {
        const Transaction moment(source, Transaction::Kind::read);
        check_format(source);
        check_pages(source);
        write_draft(source, draft, false);
    }
    make_folder(folder.backups());
    const std::vector<std::int64_t> numbers = backup_numbers(folder);
    move_file(draft, folder.backups() + "/" + name_of(numbers.empty() ? 1 : numbers.front() + 1));
    const std::vector<std::string> paths = list_backups(folder);
    for (std::size_t at = backups_kept; at < paths.size(); ++at) {
        discard_file(paths[at]);
    }
}

std::optional<Database> newest_sound_backup(const DataFolder& folder) {
    for (const std::string& path : list_backups(folder)) {
        try {
            Database backup(path, Database::Access::read_frozen);
            check_format(backup);
            check_pages(backup);
            Database copy = Database::in_memory();
            backup.copy_to(copy);
            migrate(copy);
            read_ledger(copy);
            return copy;
        } catch (const DatabaseError&) {
            continue;
        }
    }
    return std::nullopt;
}

void write_draft(Database& source, const std::string& path, bool with_log) {
    discard_draft(path);
    try {
        Database draft(path, Database::Access::create);
        draft.fold_log_on_close();
        draft.run_script("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
        source.copy_to(draft);
        draft.integer("PRAGMA user_version");
        draft.run_script(with_log ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
    } catch (const Error&) {
        discard_draft(path);
        throw;
    }
}

} // namespace fourcade
