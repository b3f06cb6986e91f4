// Whole copies of the database in backups/, numbered and not dated, so that a wrong clock does no harm.
#pragma once

#include "store/data_folder.hpp"
#include "store/sqlite.hpp"

#include <optional>
#include <vector>

namespace fourcade {

inline constexpr int backups_kept = 5;

/// Their paths, newest first.
std::vector<std::string> list_backups(const DataFolder& folder);
/// Copies the database and drops the oldest backups. Throws Error, also if the database is damaged.
void make_backup(const DataFolder& folder);
std::optional<Database> newest_sound_backup(const DataFolder& folder);

/// Writes a copy that is whole on the disk when this returns, over what an earlier try left.
void write_draft(Database& source, const std::string& path, bool with_log);

} // namespace fourcade
