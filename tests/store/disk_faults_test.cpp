#include "store/support.hpp"

#include "core/paths.hpp"
#include "store/backups.hpp"
#include "store/faulty_disk.hpp"
#include "store/schema.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace fourcade::test {
namespace {

void earn(Store& store) {
    store.save_game("fruit", "classic", "later");
    store.add_stat("sessions", 1);
    store.record_score(classic, "later", 20);
}

void check_earned(const Store& store) {
    CHECK(store.saved_game("fruit", "classic") == "later");
    CHECK(store.stat("sessions") == 2);
    CHECK(table_of(store) == "Player 20, Player 10");
}

#ifndef _WIN32
/// Takes the right to write away from a folder and its files. Root, whom that does not bind, becomes nobody.
class ReadOnly {
public:
    explicit ReadOnly(const std::string& folder) : folder_(to_path(folder)) {
        constexpr uid_t nobody = 65534;
        permit(std::filesystem::perm_options::remove);
        REQUIRE((!root_ || seteuid(nobody) == 0));
    }
    ~ReadOnly() {
        CHECK((!root_ || seteuid(0) == 0));
        permit(std::filesystem::perm_options::add);
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;

private:
    void permit(std::filesystem::perm_options how) const {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
            std::filesystem::permissions(entry, std::filesystem::perms::owner_write, how, ignored);
        }
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_write, how, ignored);
    }

    std::filesystem::path folder_;
    bool root_ = geteuid() == 0;
};
#endif

} // namespace

TEST_CASE("wherever the disk fills up, play goes on and a step is written once, whole") {
    for (int writes = 0; writes < 12; ++writes) {
        CAPTURE(writes);
        const FaultyDisk disk;
        const Saves saves;
        saves.play(10);
        {
            Store store = saves.open();
            FaultyDisk::fill_after(writes);
            earn(store);
            store.sync();
            CHECK(failure_of(store) == "disk-full");
            CHECK(!store.saving());
            check_earned(store);
            CHECK(saves.connect().integer("SELECT value FROM stats") == 1);

            FaultyDisk::make_room();
            while (store.failure()) {
                store.commit();
            }
            check_earned(store);
        }
        check_earned(saves.open());
    }
}

TEST_CASE_FIXTURE(Saves, "a first run on a full disk leaves nothing that looks damaged") {
    const FaultyDisk disk;
    FaultyDisk::fill_after(3);
    Store store = open();
    store.record_score(classic, "run", 10);
    store.sync();
    CHECK(failure_of(store) == "disk-full");
    CHECK(table_of(store) == "Player 10");

    FaultyDisk::make_room();
    store.sync();
    CHECK(failure_of(store) == "none");
    CHECK(notices_of(store).empty());
    CHECK(connect().integer("SELECT score FROM scores") == 10);
}

TEST_CASE_FIXTURE(Saves, "damage on a full disk shows the backup, and is mended once there is room") {
    const FaultyDisk disk;
    play(10);
    write_file(file, "garbage");
    FaultyDisk::fill_after(0);
    Store store = open();
    earn(store);
    store.sync();
    CHECK(failure_of(store) == "disk-full");
    CHECK(read_file(file) == "garbage");
    check_earned(store);

    FaultyDisk::make_room();
    store.sync();
    CHECK(notices_of(store) == "restored");
    check_earned(store);
    CHECK(connect().integer("SELECT value FROM stats") == 2);
}

TEST_CASE_FIXTURE(Saves, "a file in the data folder's place stops saving until it is gone") {
    write_file(folder, "in the way");
    Store store = open();
    store.record_score(classic, "run", 10);
    store.sync();
    CHECK(failure_of(store) == "unwritable");
    CHECK(table_of(store) == "Player 10");
    CHECK(read_file(folder) == "in the way");

    discard_file(folder);
    store.sync();
    CHECK(failure_of(store) == "none");
    CHECK(connect().integer("SELECT score FROM scores") == 10);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Saves, "a read-only folder is still read, and is written once it can be") {
    SUBCASE("after a quit") {
        play(10);
    }
    SUBCASE("after a kill, with all of it in the log") {
        const Saves live;
        live.open().sync();
        const std::string before = read_file(live.file);
        Database holder(live.file, Database::Access::write);
        holder.integer("PRAGMA user_version");
        live.play(10);
        write_file(file, before);
        write_file(file + "-wal", read_file(live.file + "-wal"));
    }
    const std::string before = read_file(file);
    std::optional<ReadOnly> locked(std::in_place, folder);
    Store store = open();
    CHECK(failure_of(store) == "read-only");
    CHECK(store.saved_game("fruit", "classic") == "at 10");
    earn(store);
    store.sync();
    check_earned(store);
    CHECK(read_file(file) == before);

    locked.reset();
    store.sync();
    CHECK(failure_of(store) == "none");
    check_earned(store);
    CHECK(connect().integer("SELECT count(*) FROM scores") == 2);
}

TEST_CASE_FIXTURE(Saves, "a data folder that is deleted during play is made again") {
    play(10);
    {
        Store store = open();
        earn(store);
        store.sync();
        std::filesystem::remove_all(to_path(folder));
    }
    const Store store = open();
    CHECK(store.stat("sessions") == 2);
    CHECK(table_of(store) == "Player 20");
}
#endif

TEST_CASE_FIXTURE(Saves, "what has stopped saving survives a loss of power") {
    const FaultyDisk disk;
    play(10);
    const Saves after_the_cut;
    write_file(after_the_cut.file, read_file(file));
    Store store = open();
    earn(store);
    store.sync();
    FaultyDisk::copy_synced_log(after_the_cut.folder);
    check_earned(after_the_cut.open());
}

TEST_CASE_FIXTURE(Saves, "during play the main thread writes nothing, backups included") {
    const FaultyDisk disk;
    Store store = open();
    const int at_start = FaultyDisk::writes_by_main_thread();
    for (int step = 0; list_backups({folder}).empty(); ++step) {
        store.record_score(classic, "run", step);
        store.commit();
        store.best_score(classic);
    }
    CHECK(FaultyDisk::writes_by_main_thread() == at_start);
}

TEST_CASE_FIXTURE(Saves, "a database from a newer release is never written to") {
    play(10);
    connect().run_script("PRAGMA user_version = 99");
    const std::string before = read_file(file);
    const std::vector<std::string> files = files_in(folder);
    {
        Store store = open();
        CHECK(failure_of(store) == "newer");
        earn(store);
        store.sync();
        CHECK(failure_of(store) == "newer");
        CHECK(table_of(store) == "Player 20");
    }
    CHECK(read_file(file) == before);
    CHECK(files_in(folder) == files);
    CHECK(list_backups({folder}).size() == 1);
}

TEST_CASE_FIXTURE(Saves, "nor is one that a newer release upgrades during play, nor its log") {
    play(10);
    const std::string before = read_file(file);
    std::string log;
    {
        Store store = open();
        store.sync();
        connect().run_script("PRAGMA user_version = 99");
        log = read_file(file + "-wal");
        earn(store);
        store.sync();
        CHECK(failure_of(store) == "newer");
    }
    CHECK(failure_of(open()) == "newer");
    CHECK(read_file(file) == before);
    CHECK(read_file(file + "-wal") == log);
}

TEST_CASE_FIXTURE(Saves, "migrations run in order, once, and all or none") {
    play(10);
    std::vector<std::string_view> steps(released_migrations().begin(), released_migrations().end());
    const std::int64_t released = std::ssize(steps);
    steps.insert(steps.end(),
                 {"UPDATE stats SET value = value + 1", "UPDATE stats SET value = value * 10", "oops"});
    Database database = connect();
    CHECK_THROWS_AS(migrate(database, steps), DatabaseError);
    CHECK(database.integer("PRAGMA user_version") == released);
    CHECK(database.integer("SELECT value FROM stats") == 1);

    steps.pop_back();
    migrate(database, steps);
    migrate(database, steps);
    CHECK(database.integer("PRAGMA user_version") == released + 2);
    CHECK(database.integer("SELECT value FROM stats") == 20);
}

} // namespace fourcade::test
