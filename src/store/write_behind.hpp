// The store's quick half: it shows each change at once, and feeds the disk and the backups on their
// workers. A change is held until the disk has it, so whatever fails is simply tried again.
#pragma once

#include "core/worker.hpp"
#include "store/disk.hpp"
#include "store/history.hpp"
#include "store/rankings.hpp"

namespace fourcade {

class WriteBehind {
public:
    explicit WriteBehind(const std::string& data_folder);
    /// Writes what is held, and makes a backup if anything has changed since the last.
    ~WriteBehind();
    WriteBehind(const WriteBehind&) = delete;
    WriteBehind& operator=(const WriteBehind&) = delete;

    /// What is stored, with every change since.
    Ledger ledger;
    std::optional<StoreNotice> failure;
    std::vector<StoreNotice> notices;
    /// Profiles that another copy has deleted, for the owner to take.
    std::vector<std::int64_t> deleted;

    const DataFolder& folder() const { return folder_; }
    void add(Change change);
    /// Closes a step's changes, and takes the workers' reports. It never waits.
    void step();
    void finish();
    void sync();
    bool saving() const;

    /// Calls `read(database, unwritten)`.
    template <class Read>
    auto read_scores(Read read) {
        const UnwrittenScores unwritten = unwritten_scores();
        return read_database([&](Database& database) { return read(database, unwritten); });
    }

    /// Calls `read(history)`.
    template <class Read>
    auto read_history(Read read) {
        return read_database([&](Database& database) {
            History history(database, {&sent_, &queued_, &open_});
            return read(history);
        });
    }

private:
    /// If the database fails, it reads an empty one instead.
    template <class Read>
    auto read_database(Read read) {
        try {
            if (reader_) {
                return read(*reader_);
            }
        } catch (const DatabaseError& error) {
            damaged_ = damaged_ || error.fault() == Fault::damaged;
        }
        Database nothing = empty_database();
        return read(nothing);
    }

    UnwrittenScores unwritten_scores() const;
    bool is_locked_out() const { return failure && failure->kind == "busy"; }
    void close_step();
    void send();
    void post(std::function<DiskReport()> job);
    void take(DiskReport& report);
    void back_up();

    DataFolder folder_;
    Disk disk_;
    /// Declared after the disk, so that the writer closes last and folds the log into the file.
    std::optional<Database> reader_;

    /// Oldest first: with the worker, waiting for it, and made in this step.
    ChangeList sent_;
    ChangeList queued_;
    ChangeList open_;
    /// Some of `queued_` has not yet had its first try.
    bool untried_ = false;
    /// The worker's job is one that `saving` waits for.
    bool awaited_ = false;
    bool damaged_ = false;
    bool closing_ = false;
    bool backup_due_ = false;
    bool inspection_due_ = false;
    int steps_to_sync_ = 0;
    int steps_to_backup_ = 0;

    /// Last, so that their jobs end before what they use is destroyed.
    Worker writer_;
    Worker archivist_;
};

} // namespace fourcade
