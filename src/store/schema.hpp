// The database's tables. Format N is what the first N migrations make; a released one is never edited.
#pragma once

#include "store/sqlite.hpp"

#include <span>

namespace fourcade {

using Migrations = std::span<const std::string_view>;

Migrations released_migrations();

/// Applies those that the database lacks, all or none. It takes no lock if there are none.
void migrate(Database& database, Migrations migrations = released_migrations());
/// Throws unless this is one of our databases, in a format that this release knows.
void check_format(Database& database);
/// Reads every page, and throws if one is damaged.
void check_pages(Database& database);

} // namespace fourcade
