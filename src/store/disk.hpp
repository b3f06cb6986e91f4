// The store's slow half: the connection that writes. After start-up it lives on the worker, and speaks to
// the main thread only in reports. Nothing here throws.
#pragma once

#include "store/opening.hpp"

namespace fourcade {

struct DiskReport {
    /// Why nothing was written, unless that is `damaged`.
    std::optional<StoreNotice> failure;
    /// Nothing was written. The next call mends it, for which every other connection should be closed.
    bool damaged = false;
    /// All that is stored, when that is news: after opening, or when another copy has written.
    std::optional<Ledger> ledger;
    /// Profiles that another copy has deleted.
    std::vector<std::int64_t> deleted;
    /// A connection to read scores from, in place of the last.
    std::optional<Database> reader;
    std::vector<StoreNotice> notices;
};

class Disk {
public:
    explicit Disk(DataFolder folder) : folder_(std::move(folder)) {}
    ~Disk();
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;

    /// Opens the database if need be, and writes all of the changes or none.
    DiskReport sync(const ChangeList& changes);
    /// Reads every page.
    DiskReport inspect();
    /// Makes the next sync open the database anew, check it whole, and replace it if it is damaged.
    void suspect_damage();
    /// An impatient disk gives up at once on another program's lock.
    void set_patient(bool patient);

private:
    Database& connect(DiskReport& report);
    void read_news(Database& database, DiskReport& report);
    void write(Database& database, const ChangeList& changes, DiskReport& report);
    void remember(const Change& change);
    void report_failure(const Error& error, DiskReport& report);

    DataFolder folder_;
    std::optional<Database> database_;
    Scrutiny scrutiny_ = Scrutiny::quick;
    bool reader_wanted_ = true;
    /// SQLite's count of other connections' commits, when `stored_` was read.
    std::optional<std::int64_t> data_version_;
    /// With `results_`, what can be put back if the database has to be replaced by a backup.
    Ledger stored_;
    /// This run's scores, rated results and kept games.
    ChangeList results_;
    ChangeList repairs_;
};

} // namespace fourcade
