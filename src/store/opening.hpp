// Getting from whatever is in the data folder to a usable database, without destroying anything.
#pragma once

#include "store/data_folder.hpp"
#include "store/ledger.hpp"
#include "store/sqlite.hpp"

namespace fourcade {

enum class Scrutiny { quick, every_page };

struct Opened {
    Database database;
    /// True if this is a backup, or an empty database, in place of what was there.
    bool replaced = false;
};

/// Opens the database for writing, in the current format. One that is damaged is moved to damaged/ and the
/// newest sound backup takes its place; what the player should hear is added to `notices`. Throws Error.
Opened open_database(const DataFolder& folder, Scrutiny scrutiny, std::vector<StoreNotice>& notices);

/// A copy in memory, in the current format. It needs no right to write and changes nothing. Throws Error.
Database copy_of_database(const DataFolder& folder);

/// What to show while the database cannot be opened: a copy of it, or of a backup, or an empty one.
Database stand_in_database(const DataFolder& folder);
Database empty_database();

} // namespace fourcade
