#include "store/write_behind.hpp"

#include "store/backups.hpp"
#include "store/schema.hpp"
#include "store/untold.hpp"

#include <utility>

namespace fourcade {
namespace {

constexpr int steps_a_second = 60;
/// How often to look for another copy's changes, and to try a disk that has failed.
constexpr int steps_between_syncs = steps_a_second;
constexpr int steps_to_first_backup = 10 * steps_a_second;
constexpr int steps_between_backups = 5 * 60 * steps_a_second;
/// A database up to this size is checked before the first write; a larger one once play is under way.
constexpr std::uintmax_t quickly_checked_bytes = 1U << 20U;
constexpr int tries_at_closing = 3;

/// A backup that fails for another reason leaves the older ones, and is tried again.
std::optional<Fault> fault_in_backup(const DataFolder& folder, bool check_only) {
    try {
        if (check_only) {
            Database database(folder.database(), Database::Access::read);
            check_pages(database);
        } else {
            make_backup(folder);
        }
        return std::nullopt;
    } catch (const Error& error) {
        return fault_of(error);
    }
}

} // namespace

WriteBehind::WriteBehind(const std::string& data_folder)
    : folder_{data_folder.empty() ? "." : data_folder}, disk_(folder_), steps_to_sync_(steps_between_syncs),
      steps_to_backup_(steps_to_first_backup) {
    notices = take_untold(folder_);
    // A log is left by a copy that was killed before its closing backup.
    backup_due_ = size_of_file(folder_.log()) > 0 || list_backups(folder_).empty();
    DiskReport report = disk_.sync({});
    take(report);
    if (std::exchange(damaged_, false)) {
        reader_.reset();
        report = disk_.sync({});
        take(report);
    }
    inspection_due_ = size_of_file(folder_.database()) > quickly_checked_bytes;
    if (!failure && !inspection_due_) {
        awaited_ = true;
        post([this] { return disk_.inspect(); });
    }
}

WriteBehind::~WriteBehind() {
    closing_ = true;
    notices.clear();
    sync();
    for (int tries = 1; tries < tries_at_closing && !queued_.empty() && is_locked_out(); ++tries) {
        sync();
    }
    if (backup_due_ && !failure) {
        back_up();
        finish();
    }
    keep_untold(folder_, notices);
}

void WriteBehind::add(Change change) {
    ledger.apply(change);
    open_.add(std::move(change));
}

void WriteBehind::step() {
    close_step();
    writer_.collect();
    archivist_.collect();
    steps_to_sync_ = std::max(steps_to_sync_ - 1, 0);
    steps_to_backup_ = std::max(steps_to_backup_ - 1, 0);
    // Mending waits for a backup in progress, which has the damaged file open.
    const bool ready = !writer_.busy() && !(damaged_ && archivist_.busy());
    if (ready && (untried_ || damaged_ || steps_to_sync_ == 0)) {
        send();
    }
    if (steps_to_backup_ == 0 && (backup_due_ || inspection_due_) && !failure && !damaged_ &&
        !archivist_.busy()) {
        back_up();
    }
}

void WriteBehind::finish() {
    close_step();
    archivist_.finish();
    writer_.finish();
    // The second round mends any damage that the first one meets.
    for (int round = 0; round < 2 && (untried_ || damaged_); ++round) {
        send();
        writer_.finish();
    }
}

void WriteBehind::sync() {
    untried_ = true;
    finish();
}

bool WriteBehind::saving() const {
    return !open_.empty() || untried_ || awaited_ || damaged_;
}

UnwrittenScores WriteBehind::unwritten_scores() const {
    UnwrittenScores unwritten;
    for (const ChangeList* changes : {&sent_, &queued_, &open_}) {
        unwritten.note(*changes);
    }
    for (const Account& account : ledger.accounts) {
        unwritten.names[account.profile.id] = account.profile.name;
    }
    return unwritten;
}

void WriteBehind::close_step() {
    if (!open_.empty()) {
        queued_.add(std::exchange(open_, {}));
        untried_ = true;
    }
}

void WriteBehind::send() {
    const bool mend = std::exchange(damaged_, false);
    if (mend) {
        reader_.reset();
    }
    awaited_ = std::exchange(untried_, false) || mend;
    sent_ = std::exchange(queued_, {});
    steps_to_sync_ = steps_between_syncs;
    // Both threads only read `sent_` until the report is taken.
    post([this, mend, patient = closing_ || !is_locked_out()] {
        disk_.set_patient(patient);
        if (mend) {
            disk_.suspect_damage();
        }
        return disk_.sync(sent_);
    });
}

void WriteBehind::post(std::function<DiskReport()> job) {
    writer_.post([this, job = std::move(job)]() -> Worker::Result {
        return [this, report = std::make_shared<DiskReport>(job())] { take(*report); };
    });
}

void WriteBehind::take(DiskReport& report) {
    if (report.failure || report.damaged) {
        sent_.add(std::exchange(queued_, {}));
        queued_ = std::move(sent_);
    } else {
        backup_due_ = backup_due_ || !sent_.empty() || !report.notices.empty();
    }
    sent_ = {};
    awaited_ = false;
    damaged_ = damaged_ || report.damaged;
    failure = std::move(report.failure);
    notices.insert(notices.end(), report.notices.begin(), report.notices.end());
    deleted.insert(deleted.end(), report.deleted.begin(), report.deleted.end());
    if (report.reader) {
        reader_ = std::move(report.reader);
    }
    if (report.ledger) {
        ledger = std::move(*report.ledger);
        for (const ChangeList* changes : {&queued_, &open_}) {
            changes->each([this](const Change& change) { ledger.apply(change); });
        }
    }
}

void WriteBehind::back_up() {
    const bool check_only = !std::exchange(backup_due_, false);
    inspection_due_ = false;
    steps_to_backup_ = steps_between_backups;
    archivist_.post([this, folder = folder_, check_only]() -> Worker::Result {
        return [this, check_only, fault = fault_in_backup(folder, check_only)] {
            damaged_ = damaged_ || fault == Fault::damaged;
            backup_due_ = backup_due_ || (fault && !check_only);
        };
    });
}

} // namespace fourcade
