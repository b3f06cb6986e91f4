#include "store/disk.hpp"

#include "store/schema.hpp"

namespace fourcade {
namespace {

const char* kind_of(Fault fault) {
    switch (fault) {
    case Fault::newer: return "newer";
    case Fault::busy: return "busy";
    case Fault::full: return "disk-full";
    case Fault::read_only: return "read-only";
    default: return "unwritable";
    }
}

} // namespace

Disk::~Disk() {
    if (database_) {
        database_->fold_log_on_close();
    }
}

DiskReport Disk::sync(const ChangeList& changes) {
    DiskReport report;
    try {
        write(connect(report), changes, report);
    } catch (const Error& error) {
        report_failure(error, report);
    }
    return report;
}

DiskReport Disk::inspect() {
    DiskReport report;
    try {
        check_pages(connect(report));
    } catch (const Error& error) {
        report_failure(error, report);
    }
    return report;
}

void Disk::suspect_damage() {
    database_.reset();
    scrutiny_ = Scrutiny::every_page;
    reader_wanted_ = true;
}

void Disk::set_patient(bool patient) {
    if (database_) {
        database_->set_patience(patient ? lock_patience_ms : 0);
    }
}

Database& Disk::connect(DiskReport& report) {
    if (database_ && !database_->moved()) {
        return *database_;
    }
    // Another copy may have put a backup in its place, and that lacks this one's latest results.
    if (database_ || scrutiny_ == Scrutiny::every_page) {
        repairs_.add(results_);
    }
    database_.reset();
    Opened opened = open_database(folder_, scrutiny_, report.notices);
    if (opened.replaced) {
        repairs_.add(changes_to_catch_up(read_ledger(opened.database), stored_));
    }
    Database reader(folder_.database(), Database::Access::read);
    // Loads the schema here, and not at the main thread's first ranking.
    reader.integer("SELECT count(*) FROM shifts");
    report.reader = std::move(reader);
    reader_wanted_ = false;
    scrutiny_ = Scrutiny::quick;
    data_version_.reset();
    return database_.emplace(std::move(opened.database));
}

void Disk::read_news(Database& database, DiskReport& report) {
    const std::int64_t version = database.integer("PRAGMA data_version");
    if (version == data_version_) {
        return;
    }
    check_format(database);
    Ledger ledger = read_ledger(database);
    repairs_.each([&ledger](const Change& repair) { ledger.apply(repair); });
    for (const Account& account : stored_.accounts) {
        if (ledger.find(account.profile.id) == nullptr) {
            report.deleted.push_back(account.profile.id);
            results_.drop_owner(account.profile.id);
        }
    }
    stored_ = std::move(ledger);
    report.ledger = stored_;
    data_version_ = version;
}

void Disk::write(Database& database, const ChangeList& changes, DiskReport& report) {
    const bool idle = changes.empty() && repairs_.empty();
    Transaction transaction(database, idle ? Transaction::Kind::read : Transaction::Kind::write);
    read_news(database, report);
    const auto write_one = [&database](const Change& change) { write_change(database, change); };
    repairs_.each(write_one);
    changes.each(write_one);
    transaction.commit();
    if (database.moved()) {
        database.fail(Fault::busy, "replaced while it was being written");
    }
    repairs_ = {};
    changes.each([this](const Change& change) { remember(change); });
    if (report.ledger) {
        report.ledger = stored_;
    }
}

void Disk::remember(const Change& change) {
    stored_.apply(change);
    if (std::holds_alternative<change::Score>(change.edit) ||
        std::holds_alternative<change::Rate>(change.edit) ||
        std::holds_alternative<change::KeepGame>(change.edit)) {
        results_.add(change);
    } else if (std::holds_alternative<change::DeleteProfile>(change.edit)) {
        results_.drop_owner(change.owner.id);
    }
}

void Disk::report_failure(const Error& error, DiskReport& report) {
    const Fault fault = fault_of(error);
    if (fault == Fault::damaged && scrutiny_ == Scrutiny::quick) {
        report.damaged = true;
        suspect_damage();
        return;
    }
    report.failure = {kind_of(fault), error.what()};
    if (fault == Fault::newer) {
        database_.reset();
    }
    if (reader_wanted_) {
        reader_wanted_ = false;
        report.reader = stand_in_database(folder_);
        if (stored_.accounts.empty()) {
            report.ledger = read_ledger(*report.reader);
        }
    }
}

} // namespace fourcade
